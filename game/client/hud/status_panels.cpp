#include "client/hud/status_panels.hpp"

#include "client/hud/phrases.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr int most_health_bars = 3;
constexpr float narrowest_bar = 170;
constexpr float widest_bar = 400;

std::string progress_text(const ObjectiveState& objective) {
    if (objective.countdown || victory_in(objective.goal) == Victory::time_lasted) {
        const int left = objective.countdown.value_or(std::max(objective.total - objective.done, 0));
        return fmt::format("{}:{:02}", left / 60, left % 60);
    }
    return victory_in(objective.goal) == Victory::exit_reached ||
                   (victory_in(objective.goal) == Victory::scripted && objective.total < 2)
               ? ""
               : fmt::format("{} / {}", objective.done, objective.total);
}

/// For the base or an escort.
void draw_ward_bar(Pen& pen, const Words& words, const std::string& name, const TankState& ward, Rect box) {
    Rect inside = padded(box, space::medium, box.height / 2 - 19);
    Rect upper = cut_top(inside, 18, 3);
    if (const bool waits = ward.mark == Mark::waiting; waits || (ward.ally && ward.shielded)) {
        const std::string news = words(waits ? "hud.escort_waits" : "hud.escort_home");
        pen.text(cut_right(upper, pen.width(news, type::caption), space::small), news,
                 type::caption.in(waits ? colours::gold : colours::good));
    }
    pen.text(upper, name, type::caption.in(colours::text).elided());
    pen.meter(cut_top(inside, 12), share_of(ward.health, ward.max_health), colours::accent);
}

} // namespace

void hud_panel(Pen& pen, Rect box, const TankPlaces& under) {
    pen.panel(box, 0.94F * under.opacity_for(box));
}

Rect draw_objective(Pen& pen, const Words& words, const Captions& captions, const Frame& frame, Rect strip,
                    const TankPlaces& under) {
    const ObjectiveState& objective = frame.objective;
    const std::string title =
        (captions.number.empty() ? "" : captions.number + "   ") + words.level_text(captions.name);
    const bool before_waves = frame.standing && objective.total == 0;
    const std::string goal = goal_text(before_waves ? Goal::survive : objective.goal, objective.text, words);
    const std::string progress = before_waves ? "" : progress_text(objective);
    // A boss's bar tells how its level stands.
    const std::string wave =
        objective.wave == 0 || ((!frame.bosses.empty() || frame.outcome == Outcome::won) && !frame.standing)
            ? ""
            : words(objective.waves > 0 ? "hud.wave_of" : "hud.wave",
                    {{"wave", objective.wave}, {"waves", objective.waves}});
    const float wave_width = wave.empty() ? 0 : pen.width(wave, type::caption) + space::medium;
    const float needed =
        std::max(pen.width(title, type::caption) + wave_width,
                 pen.width(goal, type::label) + space::large + pen.width(progress, type::figure));
    const Rect box = cut_left(strip, std::clamp(needed, 200.0F, strip.width / 2 - 170) + 2 * space::medium);
    hud_panel(pen, box, under);

    Rect inside = padded(box, space::medium, 6);
    Rect upper = cut_top(inside, 18);
    pen.text(cut_right(upper, wave_width), wave, type::caption.in(colours::gold).flush_right());
    pen.text(upper, title, type::caption.elided());
    pen.text(cut_right(inside, pen.width(progress, type::figure)), progress,
             type::figure.in(frame.outcome == Outcome::won ? colours::good : colours::danger));
    pen.text(inside, goal, type::label.elided());
    return box;
}

namespace {

constexpr TextStyle remark_style = type::caption.sized(11).in(colours::gold);
constexpr float badge_pitch = 16;
constexpr std::size_t most_badges = 12;

std::span<const std::string> badges_of(const Captions& captions) {
    return std::span(captions.modifiers).first(std::min(captions.modifiers.size(), most_badges));
}

float remark_width(const Pen& pen, const Captions& captions) {
    const auto badges = static_cast<float>(badges_of(captions).size());
    return pen.width(captions.remark, remark_style) + (badges > 0 ? space::tight + badge_pitch * badges : 0);
}

/// The badges take what room they need, and the words the rest.
void draw_remark(Pen& pen, const Captions& captions, Rect line) {
    line = Rect::around(line.centre(), {std::min(line.width, remark_width(pen, captions) + 1), line.height});
    Rect badges = cut_right(line, badge_pitch * static_cast<float>(badges_of(captions).size()));
    for (const std::string& modifier : badges_of(captions)) {
        pen.painter().icon("modifiers/" + modifier, cut_left(badges, badge_pitch), 0, colours::gold);
    }
    pen.text(line, captions.remark, remark_style.elided());
}

} // namespace

Rect draw_clock(Pen& pen, const Captions& captions, const Frame& frame, Rect strip, const TankPlaces& under) {
    const TextStyle digits = type::figure.sized(30);
    const std::string time = clock_text(captions.time_before + frame.tick);
    const std::string gap = captions.gap ? gap_text(*captions.gap) : "";
    const float gap_width = captions.gap ? pen.width(gap, type::figure) + space::medium : 0;
    const float figures = pen.width(time, digits) + gap_width + 40;
    const float width = std::max(figures, std::min(remark_width(pen, captions) + 18, 290.0F));
    const Rect box = Rect::around(strip.centre(), {width, strip.height});
    hud_panel(pen, box, under);

    Rect inside = box;
    if (!captions.remark.empty()) {
        draw_remark(pen, captions, padded(cut_bottom(inside, 14).moved({0, -4}), 6));
    }
    inside = padded(inside, 20 + (width - figures) / 2);
    if (captions.gap) {
        pen.text(cut_right(inside, gap_width), gap,
                 type::figure.in(*captions.gap <= 0 ? colours::good : colours::danger).flush_right());
    }
    pen.text(inside, time, digits);
    return box;
}

float draw_corner(Pen& pen, const Words& words, const Captions& captions, const Frame& frame, Rect strip,
                  const TankPlaces& under) {
    std::optional<Captions::Readout> readout = captions.corner;
    std::string icon;
    for (const auto& [medal, limit] : medal_times(captions.medals)) {
        if (!readout && frame.tick <= limit) {
            readout = {words(fmt::format("medal.{}", name_of(medal))), clock_text(limit)};
            icon = medal_icon(medal);
        }
    }
    if (!readout) {
        return strip.right();
    }
    const float text_width = std::max(
        {pen.width(readout->caption, type::caption), pen.width(readout->figure, type::figure), 72.0F});
    const Rect box = cut_right(strip, text_width + 2 * space::medium + (icon.empty() ? 0 : 42));
    hud_panel(pen, box, under);

    Rect inside = padded(box, space::medium, 6);
    if (!icon.empty()) {
        pen.painter().icon(icon, cut_right(inside, 38).moved({6, 0}));
    }
    pen.text(cut_top(inside, 18), readout->caption, type::caption);
    pen.text(inside, readout->figure,
             type::figure.in(icon.empty() || icon.ends_with("gold") ? colours::gold : colours::text));
    return box.x;
}

void draw_health_bars(Pen& pen, const Words& words, const BossNames& names, const BossBars& boss_bars,
                      const Frame& frame, Rect spare, Rect& column, const TankPlaces& under, float flash) {
    int bars = 0;
    for (const TankState& tank : frame.tanks) {
        const bool ward = tank.id == frame.objective.base || tank.is_escort();
        if ((ward || tank.phases_left > 0) && bars++ < most_health_bars) {
            const bool beside_clock = bars == 1 && spare.width >= narrowest_bar;
            const Rect box = beside_clock ? cut_left(spare, std::min(spare.width, widest_bar))
                                          : Rect::around(cut_top(column, 44, 6).centre(), {300, 44});
            pen.painter().set_opacity(under.opacity_for(box));
            pen.panel(box, 0.94F);
            if (ward) {
                draw_ward_bar(pen, words, words.phrase_or("tank." + tank.sprite, names.of(tank, words)), tank,
                              box);
            } else {
                boss_bars.draw(pen, words, names.of(tank, words), tank, box, flash);
            }
            pen.painter().set_opacity(1);
        }
    }
}

} // namespace ib::client
