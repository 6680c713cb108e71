#include "client/ui/pen.hpp"

#include "base/core/text.hpp"

#include <linebreak.h>

#include <algorithm>
#include <utility>

namespace ib::ui {
namespace {

constexpr Vec2 design_size{1280, 720};

// As shares of the type's size.
constexpr float capital_height = 0.68F;
constexpr float line_pitch = 1.45F;
constexpr float key_type = 0.82F;
constexpr float key_padding = 0.42F;
constexpr float key_margin = 0.12F;

std::string cased(std::string_view text, const TextStyle& style) {
    return style.capitals ? platform::in_capitals(text) : std::string(text);
}

/// The largest size, from the style's own down to four fifths of it, that `fits`. The style's own if none.
template <class Fits>
TextStyle shrunk_until(const TextStyle& style, Fits fits) {
    constexpr float smallest_type = 11;
    for (const float share : {1.0F, 0.95F, 0.9F, 0.85F, 0.8F}) {
        if (const TextStyle smaller = style.sized(style.size * share);
            smaller.size >= smallest_type && fits(smaller)) {
            return smaller;
        }
    }
    return style;
}

/// Where Unicode's usual rules would break a line but readers would not: within a Korean word, and before a
/// Japanese small kana or long vowel.
bool clings(std::string_view before, std::string_view after) {
    constexpr std::string_view small_kana = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー";
    constexpr std::size_t syllable = 3; // bytes
    const auto is_hangul = [](std::string_view letter) { return letter >= "가" && letter <= "힣"; };
    const std::string_view last = before.substr(before.size() - std::min(before.size(), syllable));
    const std::string_view next = after.substr(0, syllable);
    return !before.ends_with(' ') &&
           (is_hangul(last) || is_hangul(next) || small_kana.find(next) != std::string_view::npos);
}

/// Where a line ends, these take no room.
bool is_blank(const Span& span) {
    return !span.key && span.text.find_first_not_of(" \n") == std::string::npos;
}

/// One for each byte of the spans, in which a key cap counts as one character that has no direction.
std::vector<platform::Depth> depths_in(std::span<const Span> spans) {
    std::string whole;
    for (const Span& span : spans) {
        whole += span.key ? "*" : span.text;
    }
    std::vector<platform::Depth> depths;
    platform::Depth depth = 0;
    for (const platform::Grapheme& grapheme : platform::graphemes_of(whole)) {
        depths.resize(grapheme.start, std::exchange(depth, grapheme.depth));
    }
    depths.resize(whole.size(), depth);
    return depths;
}

float share_before(Align align) {
    return static_cast<float>(align) / 2;
}

TextStyle key_style(const TextStyle& style) {
    return {.size = style.size * key_type, .bold = true, .align = Align::centre};
}

} // namespace

std::vector<std::string_view> unbreakable_runs(std::string_view text, std::string_view language) {
    [[maybe_unused]] static const bool ready = (init_linebreak(), true);
    std::string breaks(text.size(), LINEBREAK_NOBREAK); // what may follow each byte
    // The language tells opening quotes from closing ones.
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(),
                        std::string(language).c_str(), breaks.data());
    const auto may_end_at = [&](std::size_t end) {
        return breaks[end - 1] == LINEBREAK_MUSTBREAK ||
               (breaks[end - 1] == LINEBREAK_ALLOWBREAK && !clings(text.substr(0, end), text.substr(end)));
    };
    std::vector<std::string_view> runs;
    for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
        if (end == text.size() || may_end_at(end)) {
            runs.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return runs;
}

float scale_for(Vec2 pixels, float interface_size) {
    return std::min(pixels.x / design_size.x, pixels.y / design_size.y) * interface_size;
}

Pen::Pen(platform::Painter& painter, platform::Fonts& fonts, float interface_size)
    : painter_(painter), fonts_(fonts), scale_(scale_for(painter.size(), interface_size)) {
    resume();
}

void Pen::resume(Vec2 shift) {
    painter_.set_transform({shift * scale_, scale_});
}

platform::Lettering Pen::lettering_of(const TextStyle& style) const {
    const float size = style.size * scale_;
    return {std::max(1, static_cast<int>(std::lround(size))), style.bold, style.capitals ? size * 0.05F : 0,
            style.tabular};
}

float Pen::width(std::string_view text, const TextStyle& style) const {
    return fonts_.width(cased(text, style), lettering_of(style)) / scale_;
}

float Pen::caret(std::string_view text, std::size_t bytes, const TextStyle& style) const {
    return fonts_.caret(cased(text, style), bytes, lettering_of(style)) / scale_;
}

std::string Pen::fitted(std::string_view text, float max_width, const TextStyle& style) const {
    if (width(text, style) <= max_width + 0.5F) {
        return std::string(text);
    }
    constexpr std::size_t most_bytes = 2000;
    const auto cut_before = [&](const platform::Grapheme& grapheme) {
        return std::string(trimmed(text.substr(0, grapheme.start))) + "…";
    };
    const std::vector<platform::Grapheme> graphemes = platform::graphemes_of(text.substr(0, most_bytes));
    const auto too_far = std::ranges::partition_point(
        graphemes, [&](const platform::Grapheme& one) { return width(cut_before(one), style) <= max_width; });
    return too_far == graphemes.begin() ? "…" : cut_before(*std::prev(too_far));
}

void Pen::text(Rect box, std::string_view text, const TextStyle& style) {
    const auto fits = [&](const TextStyle& tried) { return width(text, tried) <= box.width + 0.5F; };
    const TextStyle fitting = shrunk_until(style, fits);
    transcript_.push_back(
        {std::string(text), box, !write(box, text, fitting), !fits(fitting), fitting.size / style.size});
}

bool Pen::write(Rect box, std::string_view text, const TextStyle& style, std::optional<bool> leftwards) {
    const std::string kept = fitted(text, box.width, style);
    const bool on_screen = screen().inset(-1).encloses(box);

    const std::string shown = cased(kept, style);
    const Vec2 start{box.x + (box.width - width(shown, style)) * share_before(style.align),
                     box.centre().y + style.size * capital_height / 2};
    platform::Lettering lettering = lettering_of(style);
    lettering.leftwards = leftwards;
    fonts_.draw(painter_, shown, painter_.transform().to_pixels(start), lettering, style.colour);
    return (kept == text || style.elide) && on_screen;
}

std::vector<std::vector<Pen::Piece>> Pen::words_of(std::span<const Span> spans,
                                                   const TextStyle& style) const {
    const std::vector<platform::Depth> depths = depths_in(spans);
    auto depth = depths.begin();
    std::vector<std::vector<Piece>> words;
    for (const Span& span : spans) {
        if (span.key) {
            const float cap = std::max(width(span.text, key_style(style)), style.size * 0.55F) +
                              2 * style.size * (key_padding + key_margin);
            words.push_back({{span, *depth++, cap}});
            continue;
        }
        for (std::string_view run : unbreakable_runs(span.text, fonts_.language())) {
            std::vector<Piece>& word = words.emplace_back();
            while (!run.empty()) {
                const std::size_t inked = run.find_last_not_of(" \n") + 1;
                const auto end =
                    std::find_if(depth, depth + std::ssize(inked > 0 ? run.substr(0, inked) : run),
                                 [&](platform::Depth other) { return other != *depth; });
                const std::string_view text = run.substr(0, end - depth);
                Piece& piece = word.emplace_back(Piece{{}, *depth, 0});
                piece.span.text = text;
                piece.width = width(text, style);
                run.remove_prefix(text.size());
                depth = end;
            }
        }
    }
    return words;
}

std::vector<Pen::Line> Pen::break_lines(std::span<const std::vector<Piece>> words, float max_width) {
    std::vector<Line> lines(1);
    for (const std::vector<Piece>& word : words) {
        float inked = 0;
        for (const Piece& piece : word) {
            inked += is_blank(piece.span) ? 0 : piece.width;
        }
        if (lines.back().width + inked > max_width + 0.5F && !lines.back().pieces.empty()) {
            lines.emplace_back();
        }
        for (Piece piece : word) {
            // A word that is longer than a line is cut short.
            const float room = std::max(max_width + 0.5F - lines.back().width, 0.0F);
            piece.width =
                is_blank(piece.span) || piece.width <= room ? piece.width : std::max(room - 0.5F, 0.0F);
            lines.back().width += piece.width;
            lines.back().pieces.push_back(std::move(piece));
        }
        if (word.back().span.text.ends_with('\n')) {
            lines.emplace_back();
        }
    }
    for (auto& [pieces, width] : lines) {
        for (; !pieces.empty() && is_blank(pieces.back().span); pieces.pop_back()) {
            width -= pieces.back().width;
        }
    }
    return lines;
}

Vec2 Pen::measure(std::span<const Span> spans, float max_width, const TextStyle& style) const {
    constexpr float narrowing = 0.92F;
    const std::vector<std::vector<Piece>> words = words_of(spans, style);
    std::vector<Line> lines = break_lines(words, max_width);
    for (int tries = 0; tries < 8 && lines.size() > 1; ++tries) {
        std::vector<Line> narrower = break_lines(words, max_width *= narrowing);
        if (narrower.size() > lines.size()) {
            break;
        }
        lines = std::move(narrower);
    }
    Vec2 size;
    for (const Line& line : lines) {
        size.x = std::max(size.x, line.width);
        size.y += style.size * line_pitch;
    }
    return size;
}

bool Pen::write_line(Rect box, const Line& line, const TextStyle& style) {
    std::vector<platform::Depth> depths(line.pieces.size());
    std::ranges::transform(line.pieces, depths.begin(), &Piece::depth);
    bool fits = true;
    float x = box.x + (box.width - line.width) * share_before(style.align);
    for (const int index : platform::left_to_right(depths)) {
        const auto& [span, depth, room] = line.pieces[index];
        const Rect place{std::exchange(x, x + room), box.y, room, box.height};
        if (span.key) {
            key_cap(place, span.text, style);
        } else if (!is_blank(span) && room > 0) {
            fits = write(place, span.text, style, platform::runs_leftwards(depth)) && fits;
        }
    }
    return fits;
}

bool Pen::has_room(Rect box, std::span<const Span> spans, const TextStyle& style) const {
    const std::vector<std::vector<Piece>> words = words_of(spans, style);
    const auto is_too_long = [&](const std::vector<Piece>& word) {
        return word.front().width > box.width + 0.5F;
    };
    std::vector<Line> lines = break_lines(words, box.width);
    while (!lines.empty() && lines.back().pieces.empty()) {
        lines.pop_back();
    }
    return static_cast<float>(lines.size()) * style.size * line_pitch <= box.height + 1 &&
           std::ranges::none_of(words, is_too_long);
}

float Pen::paragraph(Rect box, std::span<const Span> spans, const TextStyle& usual_style) {
    const TextStyle style =
        shrunk_until(usual_style, [&](const TextStyle& tried) { return has_room(box, spans, tried); });
    DrawnText whole{.box = box, .shrunk_to = style.size / usual_style.size};
    for (const Span& span : spans) {
        whole.text += span.key ? std::string("[").append(span.text).append("]") : span.text;
    }
    Rect rest = box;
    for (const Line& line : break_lines(words_of(spans, style), box.width)) {
        const Rect strip = cut_top(rest, style.size * line_pitch);
        if (line.pieces.empty()) {
            continue;
        }
        if (rest.height < -1) {
            whole.overflows = whole.overflows || !style.elide;
            whole.is_cut = true;
            break;
        }
        whole.overflows = !write_line(strip, line, style) || whole.overflows;
    }
    transcript_.push_back(std::move(whole));
    return box.height - rest.height;
}

float Pen::paragraph(Rect box, std::string text, const TextStyle& style) {
    return paragraph(box, std::array{Span{std::move(text)}}, style);
}

void Pen::middle_paragraph(Rect box, std::span<const Span> spans, const TextStyle& style) {
    paragraph(middle_strip(box, std::min(measure(spans, box.width, style).y, box.height)), spans, style);
}

void Pen::key_cap(Rect box, std::string_view name, const TextStyle& style) {
    const Rect cap = padded(box, style.size * key_margin, style.size * 0.06F);
    painter_.rounded_rect(cap.moved({0, 2}), 5, colours::night);
    painter_.rounded_rect(cap, 5, colours::track);
    painter_.rounded_outline(cap, 5, 1, faded(colours::text, 0.18F));
    write(cap, name, key_style(style));
}

void Pen::panel(Rect box, float opacity) {
    painter_.rounded_rect(box, space::corner, faded(colours::panel, opacity));
    painter_.rounded_outline(box, space::corner, 1, faded(colours::text, 0.08F * opacity));
}

void Pen::meter(Rect box, float fraction, Colour colour) {
    painter_.rounded_rect(box, box.height / 2, colours::track);
    if (fraction > 0) {
        const float filled = std::max(box.width * std::min(fraction, 1.0F), box.height);
        painter_.rounded_rect({box.x, box.y, filled, box.height}, box.height / 2, colour);
    }
}

void Pen::chevron(Vec2 centre, Degrees heading, Colour colour, float size) {
    const Vec2 along = direction(heading) * (size / 2);
    const Vec2 across = perpendicular(along) * 2;
    painter_.polyline({centre - along + across, centre + along, centre - along - across}, size * 0.4F,
                      colour);
}

} // namespace ib::ui
