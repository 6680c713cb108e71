#include "client/hud/challenge_panel.hpp"

#include "base/core/text.hpp"
#include "client/hud/challenge_marks.hpp"
#include "client/hud/phrases.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds challenge_card_fade = 0.7F;
constexpr Seconds challenge_glow_time = 1.6F;
constexpr float challenge_card_width = 300;

void draw_star_card(Pen& pen, const Words& words, const Prospects& prospects, Rect field, float presence,
                    const TankPlaces& under) {
    std::vector<std::pair<std::vector<Span>, bool>> rows;
    if (prospects.medal_time > 0) {
        rows.push_back({{{words("stars.medal", {{"time", whole_clock_text(prospects.medal_time)}})}},
                        prospects.has_medal});
    }
    for (const auto& [text, earned] : prospects.challenges) {
        rows.push_back({{{on_one_line(words.level_text(text))}}, earned});
    }
    const TextStyle style = type::body.sized(15).elided();
    constexpr float text_width = challenge_card_width - 60;
    const auto height_of = [&](const std::vector<Span>& text) {
        return std::min(pen.measure(text, text_width, style).y, 48.0F);
    };
    const bool forfeit = prospects.forfeit();
    const std::vector<Span> reason{{forfeit ? words(prospects.catch_phrase) : ""}};
    const float heading_height = forfeit ? pen.measure(reason, challenge_card_width - 28, style).y + 2 : 18;
    float height = 16 + heading_height;
    for (const auto& [text, earned] : rows) {
        height += height_of(text) + 6;
    }
    Rect box{field.right() - challenge_card_width, field.y, challenge_card_width, height};
    pen.painter().set_opacity(presence * std::max(under.opacity_for(box), 0.88F));
    pen.panel(box, 0.94F);
    box = padded(box, 14, space::small);
    const Rect heading = cut_top(box, heading_height, space::tight);
    if (forfeit) {
        pen.paragraph(heading, reason, style.in(colours::gold));
    } else {
        pen.text(heading, words(prospects.for_fun ? prospects.catch_phrase : "stars.to_earn"),
                 type::caption.sized(12).in(prospects.for_fun ? colours::muted : colours::gold).elided());
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& [text, earned] = rows[index];
        const bool lost = forfeit && !earned && index >= rows.size() - prospects.challenges.size();
        Rect row = cut_top(box, height_of(text), 6);
        const Rect mark = cut_left(row, 22, 10);
        const Vec2 at{mark.centre().x, mark.y + 10};
        if (lost) {
            draw_challenge_mark(pen.painter(), at, ChallengeStatus::failed, false, 18);
        } else {
            pen.painter().icon("ui/star", Rect::around(at, {22, 22}), 0,
                               earned ? colours::gold : colours::faint);
        }
        pen.paragraph(row, text, style.in(earned || lost ? colours::muted : colours::text));
    }
    pen.painter().set_opacity(1);
}

/// In place of the challenges' lines, which would count towards nothing.
void draw_forfeit(Pen& pen, const std::string& reason, Rect corner, float presence, const TankPlaces& under) {
    const TextStyle style = type::note.sized(13).elided();
    const std::vector<Span> text{{reason}};
    const float room = std::min(corner.width, 220.0F) - 20;
    const Vec2 size = pen.measure(text, std::max(room, 1.0F), style);
    if (size.x > room || size.y > corner.height) {
        return;
    }
    const Rect box = cut_left(corner, size.x + 20);
    pen.painter().set_opacity(presence * under.opacity_for(box));
    pen.panel(box, 0.8F);
    pen.paragraph(Rect::around(box.centre(), {size.x + 1, size.y}), text, style);
    pen.painter().set_opacity(1);
}

} // namespace

void ChallengePanel::advance(const Frame& frame) {
    ++age_;
    lines_.resize(frame.challenges.size());
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        if (lines_[index].state != frame.challenges[index]) {
            lines_[index] = {frame.challenges[index], age_};
        }
    }
}

void ChallengePanel::draw(Pen& pen, const Words& words, const Prospects& prospects, Rect field, Rect corner,
                          const TankPlaces& under) const {
    if (lines_.empty() || lines_.size() != prospects.challenges.size()) {
        return;
    }
    if (const float presence = 1 - to_seconds(age_) / challenge_card_fade;
        presence > 0 && !prospects.covered) {
        draw_star_card(pen, words, prospects, field, presence, under);
    }
    if (age_ > 0 && prospects.forfeit()) {
        draw_forfeit(pen, words(prospects.catch_phrase), corner, eased(to_seconds(age_), challenge_card_fade),
                     under);
    } else if (age_ > 0) {
        draw_lines(pen, words, prospects, corner, under);
    }
}

void ChallengePanel::draw_lines(Pen& pen, const Words& words, const Prospects& prospects, Rect corner,
                                const TankPlaces& under) const {
    constexpr float mark_width = 44; // with the margins
    constexpr float least_words = 90;
    const TextStyle style = type::note.sized(13).elided();
    const TextStyle figure = type::figure.sized(13).flush_right();
    std::vector<std::string> texts;
    float words_width = 0;
    float count_width = 0;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const int total = lines_[index].state.total;
        texts.push_back(on_one_line(words.level_text(prospects.challenges[index].text)));
        const float count = total > 0 ? pen.width(fmt::format("{0}/{0}", total), figure) + space::small : 0;
        words_width = std::max(words_width, pen.width(texts.back(), style) + 2 + count);
        count_width = std::max(count_width, count);
    }
    const bool terse = corner.width < mark_width + count_width + least_words;
    const float width = mark_width + (terse ? count_width : words_width);
    if (corner.width < mark_width + count_width) {
        return;
    }
    const Rect box = cut_left(corner, std::min(width, corner.width));
    pen.painter().set_opacity(eased(to_seconds(age_), challenge_card_fade) * under.opacity_for(box));
    pen.panel(box, 0.8F);
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const auto& [state, changed] = lines_[index];
        Rect row = row_of(padded(box, 10, 3), static_cast<int>(index), static_cast<int>(lines_.size()));
        const float glow = changed > 0 ? 1 - eased(to_seconds(age_ - changed), challenge_glow_time) : 0;
        const Colour rest = state.status == ChallengeStatus::met
                                ? colours::gold
                                : (state.status == ChallengeStatus::failed ? colours::faint : colours::muted);
        const Colour ink = mix(rest, colours::text, glow);
        draw_challenge_mark(pen.painter(), cut_left(row, 18, 6).centre(), state.status,
                            prospects.challenges[index].earned, 15 + 8 * glow);
        if (const std::string count = count_so_far(state); !count.empty()) {
            pen.text(cut_right(row, pen.width(count, figure), 6), count,
                     figure.in(mix(colours::text, colours::gold, glow)));
        }
        if (!terse) {
            pen.text(row, texts[index], style.in(ink));
        }
    }
    pen.painter().set_opacity(1);
}

} // namespace ib::client
