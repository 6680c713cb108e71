#include "client/ui/pen.hpp"

#include "base/core/text.hpp"

#include <linebreak.h>

namespace ib::ui {
namespace {

constexpr Vec2 design_size{1280, 720};

// As shares of the type's size.
constexpr float capital_height = 0.68F;
constexpr float line_pitch = 1.45F;
constexpr float key_type = 0.82F;
constexpr float key_padding = 0.42F;
constexpr float key_margin = 0.12F;

/// Only A to Z are known, so a word with other cased letters is left whole.
std::string cased(std::string_view text, const TextStyle& style) {
    std::string letters(text);
    const auto starts_cased_letter = [](unsigned char byte) { return byte >= 0xc3 && byte <= 0xd6; };
    if (style.capitals && std::ranges::none_of(letters, starts_cased_letter)) {
        for (char& letter : letters) {
            letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
    }
    return letters;
}

float share_before(Align align) {
    return static_cast<float>(align) / 2;
}

TextStyle key_style(const TextStyle& style) {
    return {.size = style.size * key_type, .bold = true, .align = Align::centre};
}

} // namespace

std::vector<std::string_view> unbreakable_runs(std::string_view text) {
    [[maybe_unused]] static const bool ready = (init_linebreak(), true);
    std::string breaks(text.size(), LINEBREAK_NOBREAK); // what may follow each byte
    // English, because it tells opening quotes from closing ones, and Chinese uses the same.
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), "en", breaks.data());
    std::vector<std::string_view> runs;
    for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
        if (end == text.size() || breaks[end - 1] == LINEBREAK_ALLOWBREAK ||
            breaks[end - 1] == LINEBREAK_MUSTBREAK) {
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

std::string Pen::shortened(std::string_view text, float max_width, const TextStyle& style) const {
    std::string kept;
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        const std::string longer = kept + std::string(first_character(text));
        if (width(longer + "…", style) > max_width) {
            break;
        }
        kept = longer;
    }
    return std::string(trimmed(kept)) + "…";
}

void Pen::text(Rect box, std::string_view text, const TextStyle& style) {
    transcript_.push_back({std::string(text), box, !write(box, text, style)});
}

bool Pen::write(Rect box, std::string_view text, const TextStyle& style) {
    const bool fits = width(text, style) <= box.width + 0.5F;
    const bool on_screen = screen().inset(-1).encloses(box);

    const std::string shown = cased(fits ? std::string(text) : shortened(text, box.width, style), style);
    const Vec2 start{box.x + (box.width - width(shown, style)) * share_before(style.align),
                     box.centre().y + style.size * capital_height / 2};
    fonts_.draw(painter_, shown, painter_.transform().to_pixels(start), lettering_of(style), style.colour);
    return (fits || style.elide) && on_screen;
}

std::vector<Pen::Line> Pen::break_lines(std::span<const Span> spans, float max_width,
                                        const TextStyle& style) const {
    std::vector<Line> lines(1);
    float x = 0;
    const auto place = [&](Span span, float inked, float advance) {
        if (x + inked > max_width + 0.5F && !lines.back().empty()) {
            lines.emplace_back();
            x = 0;
        }
        lines.back().push_back({std::move(span), x, std::min(inked, max_width)});
        x += advance;
    };
    for (const Span& span : spans) {
        if (span.key) {
            const float cap = std::max(width(span.text, key_style(style)), style.size * 0.55F) +
                              2 * style.size * (key_padding + key_margin);
            place(span, cap, cap);
            continue;
        }
        for (const std::string_view run : unbreakable_runs(span.text)) {
            const std::string_view inked = run.substr(0, run.find_last_not_of(" \n") + 1);
            place({std::string(inked)}, width(inked, style), width(run, style));
            if (run.ends_with('\n')) {
                lines.emplace_back();
                x = 0;
            }
        }
    }
    return lines;
}

Vec2 Pen::measure(std::span<const Span> spans, float max_width, const TextStyle& style) const {
    constexpr float narrowing = 0.92F;
    std::vector<Line> lines = break_lines(spans, max_width, style);
    for (int tries = 0; tries < 8 && lines.size() > 1; ++tries) {
        std::vector<Line> narrower = break_lines(spans, max_width *= narrowing, style);
        if (narrower.size() > lines.size()) {
            break;
        }
        lines = std::move(narrower);
    }
    Vec2 size;
    for (const Line& line : lines) {
        size.x = std::max(size.x, line.empty() ? 0 : line.back().x + line.back().width);
        size.y += style.size * line_pitch;
    }
    return size;
}

float Pen::paragraph(Rect box, std::span<const Span> spans, const TextStyle& style) {
    DrawnText whole{.box = box};
    for (const Span& span : spans) {
        whole.text += span.key ? std::string("[").append(span.text).append("]") : span.text;
    }
    Rect rest = box;
    for (const Line& line : break_lines(spans, box.width, style)) {
        const Rect strip = cut_top(rest, style.size * line_pitch);
        if (line.empty()) {
            continue;
        }
        if (rest.height < -1) {
            whole.overflows = whole.overflows || !style.elide;
            break;
        }
        const float indent = (box.width - line.back().x - line.back().width) * share_before(style.align);
        for (const auto& [span, x, span_width] : line) {
            const Rect place{strip.x + indent + x, strip.y, span_width, strip.height};
            if (span.key) {
                key_cap(place, span.text, style);
            } else if (!write(place, span.text, style)) {
                whole.overflows = true;
            }
        }
    }
    transcript_.push_back(std::move(whole));
    return box.height - rest.height;
}

float Pen::paragraph(Rect box, std::string text, const TextStyle& style) {
    return paragraph(box, std::array{Span{std::move(text)}}, style);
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
