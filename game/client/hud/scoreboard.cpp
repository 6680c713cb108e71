#include "client/hud/scoreboard.hpp"

#include "base/core/tile.hpp"
#include "client/hud/status_panels.hpp"

#include <fmt/format.h>

#include <utility>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds pop_up_time = 1.35F;
constexpr Seconds swell_time = 0.3F;
/// Tiles between pop-ups that would otherwise lie on one another.
constexpr Vec2 pop_up_spacing{1.8F, 0.65F};

/// Over a dark edge, so that it reads on sand, snow and fire alike.
void draw_edged_text(Pen& pen, Vec2 centre, const std::string& text, const TextStyle& style) {
    const Vec2 size{pen.width(text, style) + space::small, style.size + space::small};
    const Rect room = padded(pen.screen(), size.x / 2 + space::small, size.y);
    const Rect box = Rect::around(
        {std::clamp(centre.x, room.x, room.right()), std::clamp(centre.y, room.y, room.bottom())}, size);
    for (int step = 0; step < 8; ++step) {
        pen.text(box.moved(direction(45 * static_cast<float>(step)) * 1.8F), text, style.in(colours::night));
    }
    pen.text(box, text, style);
}

} // namespace

void Scoreboard::advance(const Standing& standing) {
    for (PopUp& pop_up : pop_ups_) {
        ++pop_up.age;
    }
    std::erase_if(pop_ups_, [](const PopUp& pop_up) { return pop_up.age >= to_ticks(pop_up_time); });
    for (const Award& award : standing.awards) {
        if (award.reason != AwardReason::trick) { // its points are shown with its name
            add_pop_up(award);
        }
    }
    const int behind = standing.score - shown_score_;
    shown_score_ += behind > 0 ? behind / 7 + 1 : behind;
    count_down(swell_);
    if (standing.multiplier > std::exchange(multiplier_, standing.multiplier)) {
        swell_ = to_ticks(swell_time);
    }
}

void Scoreboard::add_pop_up(Award award) {
    const auto is_in_the_way = [&](const PopUp& other) {
        const Vec2 gap = other.award.at - award.at;
        return std::abs(gap.x) < pop_up_spacing.x && std::abs(gap.y) < pop_up_spacing.y * 0.99F;
    };
    while (std::ranges::any_of(pop_ups_, is_in_the_way)) {
        award.at.y += pop_up_spacing.y;
    }
    pop_ups_.push_back({award});
}

void Scoreboard::draw_awards(Pen& pen, const Words& words, const view::Camera& camera) const {
    for (const auto& [award, ticks] : pop_ups_) {
        const Seconds age = to_seconds(ticks);
        const Vec2 at = camera.to_screen(award.at) / pen.scale() - Vec2{0, 22 + 26 * eased(age, pop_up_time)};
        const bool kill = award.reason == AwardReason::kill;
        const Colour colour = kill ? multiplier_colour(award.multiplier) : colours::gold;
        const float size = kill ? 18 + static_cast<float>(std::min(award.multiplier, 8)) : 26;
        pen.painter().set_opacity(std::min(1.0F, (pop_up_time - age) / 0.25F));
        draw_edged_text(pen, at, "+" + score_text(award.points),
                        type::label.sized(size).in(colour).centred());
        if (!kill) {
            draw_edged_text(pen, at - Vec2{0, 24}, words(fmt::format("feat.{}", name_of(award.reason))),
                            type::caption.sized(16).in(colours::text).centred());
        }
    }
    pen.painter().set_opacity(1);
}

float Scoreboard::draw_panel(Pen& pen, const Words& words, const Standing& standing, Rect strip,
                             const TankPlaces& under) const {
    constexpr float combo_width = 84;
    const std::string score = score_text(shown_score_);
    const TextStyle digits = type::figure.sized(22).flush_right();
    const float score_width = std::max(pen.width(score, digits), 92.0F);
    const Rect box = cut_right(strip, combo_width + score_width + 3 * space::medium);
    hud_panel(pen, box, under);

    Rect inside = padded(box, space::medium, 5);
    Rect combo = cut_left(inside, combo_width, space::medium);
    pen.text(cut_top(inside, 18), words("survival.score"), type::caption.flush_right());
    pen.text(inside, score, digits);

    const Colour colour = standing.multiplier > 1 ? multiplier_colour(standing.multiplier) : colours::faint;
    const float swell = to_seconds(swell_) / swell_time;
    if (swell > 0) {
        pen.painter().rounded_rect(combo, space::corner, faded(colour, 0.22F * swell), 10);
    }
    pen.meter(cut_bottom(combo, 6).moved({0, -3}), standing.combo_meter, colour);
    pen.text(combo.moved({0, -2 - 3 * swell}), fmt::format("×{}", standing.multiplier),
             type::figure.sized(30).in(colour).centred());
    return box.x;
}

std::string score_text(int score) {
    std::string text = std::to_string(score);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) {
        text.insert(at, ",");
    }
    return text;
}

Colour multiplier_colour(int multiplier) {
    if (multiplier >= 8) {
        return colours::danger;
    }
    if (multiplier >= 5) {
        return colours::gold;
    }
    return multiplier >= 2 ? colours::accent : colours::text;
}

void draw_upgrade_badges(Pen& pen, Rect area, std::span<const UpgradeState> upgrades, Align align) {
    constexpr float smallest = 12;
    constexpr int most_dots = 4;
    float pitch = std::min(area.height, 42.0F);
    const auto fitting = [&](float length) { return std::max(1, static_cast<int>(length / pitch)); };
    while (pitch > smallest &&
           fitting(area.width) * fitting(area.height) < static_cast<int>(upgrades.size())) {
        pitch -= 1;
    }
    const int columns = fitting(area.width);
    const int rows = (static_cast<int>(upgrades.size()) + columns - 1) / columns;
    const float width = pitch * static_cast<float>(std::min(columns, static_cast<int>(upgrades.size())));
    const Vec2 origin{align == Align::right ? area.right() - width : area.x,
                      area.centre().y - pitch * static_cast<float>(rows) / 2};

    platform::Painter& painter = pen.painter();
    for (int index = 0; const UpgradeState& upgrade : upgrades) {
        const Vec2 centre = origin + centre_of({index % columns, index / columns}) * pitch;
        const Rect box = Rect::around(centre, {pitch - 3, pitch - 3});
        painter.rounded_rect(box, pitch / 6, faded(colours::raised, 0.94F));
        const int dots = upgrade.rank > 1 ? std::min(upgrade.rank, most_dots) : 0;
        painter.icon("upgrades/" + upgrade.name, box.inset(pitch / 7).moved({0, dots > 0 ? -pitch / 16 : 0}),
                     0, colours::text);
        for (int dot = 0; dot < dots; ++dot) {
            const float offset = (static_cast<float>(dot) - static_cast<float>(dots - 1) / 2) * pitch / 6;
            painter.disc({centre.x + offset, box.bottom() - pitch / 10}, pitch / 19, colours::gold);
        }
        ++index;
    }
}

} // namespace ib::client
