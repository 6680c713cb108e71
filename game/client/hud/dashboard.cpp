#include "client/hud/status_panels.hpp"
#include "client/hud/tags.hpp"

#include <fmt/format.h>

#include <functional>

namespace ib::client {

using namespace ui;

namespace {

/// With more than these, a gauge is a bar and a number.
constexpr int most_plates = 10;
constexpr int most_missile_marks = 8;
constexpr float missile_pitch = 34;

struct Gauge {
    std::string caption;
    float width = 0;
    std::function<void(Rect)> draw;
    Colour caption_colour = colours::muted;
};

void draw_count_bar(Pen& pen, Rect box, int count, int most, Colour colour) {
    const std::string figure = std::to_string(count);
    pen.text(cut_right(box, pen.width(figure, type::figure), space::small), figure, type::figure);
    pen.meter(padded(box, 0, 3), static_cast<float>(count) / static_cast<float>(most), colour);
}

/// Returns the place of the last that is loaded.
Vec2 draw_missiles(Pen& pen, Rect box, const Cockpit& cockpit, int flying_home) {
    if (cockpit.max_missiles > most_missile_marks) {
        draw_count_bar(pen, box, cockpit.missiles, cockpit.max_missiles, colours::text);
        return box.centre();
    }
    const Vec2 last{box.x + missile_pitch * (static_cast<float>(std::max(cockpit.missiles, 1)) - 0.55F),
                    box.centre().y};
    for (int index = 0; index < cockpit.max_missiles; ++index) {
        Rect mark = cut_left(box, missile_pitch);
        const Colour loaded = index < cockpit.missiles - flying_home ? colours::text : colours::faint;
        draw_missile_mark(pen.painter(), mark, index < cockpit.missiles ? loaded : colours::track);
        if (index == cockpit.missiles) {
            pen.painter().set_clip(Rect{mark.x, mark.y, 29 * cockpit.missile_refill, mark.height});
            draw_missile_mark(pen.painter(), mark, mix(colours::track, colours::accent, 0.55F));
            pen.painter().set_clip(std::nullopt);
        }
    }
    return last;
}

/// Its count, over the time that is left to add to it.
void draw_streak(Pen& pen, const Words& words, const Cockpit& cockpit, Rect box, const TankPlaces& under) {
    const float freshness = view::ramp(0.88F, 1, cockpit.streak_left);
    const Colour colour = cockpit.streak >= 5 ? colours::gold : colours::accent;
    pen.painter().set_opacity(view::ramp(0, 0.04F, cockpit.streak_left));
    hud_panel(pen, box, under);
    pen.painter().rounded_outline(box, space::corner, 2.5F, faded(colour, freshness));
    Rect inside = padded(box, 12, 7);
    pen.meter(cut_bottom(inside, 6, 2), cockpit.streak_left, colour);
    const std::string count = fmt::format("×{}", cockpit.streak);
    const TextStyle figure =
        type::figure.sized(cockpit.streak < 10 ? 26 : 18).in(mix(colour, colours::text, freshness));
    pen.text(cut_right(inside, pen.width(count, figure)).moved({0, -4 * freshness}), count, figure);
    pen.text(inside, words("trick.streak"), type::caption.elided());
    pen.painter().set_opacity(1);
}

Gauge stock_gauge(Pen& pen, std::string caption, const std::string& pickup, const std::string& figure,
                  Colour colour = colours::muted) {
    const auto draw = [&pen, pickup, figure](Rect box) {
        pen.painter().icon("pickups/" + pickup, Rect::around(cut_left(box, 20, 6).centre(), {27, 27}));
        pen.text(box, figure, type::figure);
    };
    return {std::move(caption), 26 + pen.width(figure, type::figure), draw, colour};
}

/// A dash or a ram is dull until it can be used.
Gauge boost_gauge(Pen& pen, const Words& words, const Cockpit& cockpit, bool boosting) {
    const bool usable = cockpit.boost_style == BoostStyle::boost || cockpit.boost_ready;
    const Colour resting = usable ? colours::gold : colours::faint;
    const auto draw = [&pen, share = cockpit.boost, colour = boosting ? colours::text : resting](Rect box) {
        pen.meter(padded(box, 0, 3), share, colour);
    };
    return {words(fmt::format("kit.{}", name_of(cockpit.boost_style))), 100, draw,
            cockpit.boost_ready ? colours::gold : colours::muted};
}

/// Returns the panel that it drew.
Rect draw_gauges(Pen& pen, std::vector<Gauge> gauges, Rect strip, Align align, const TankPlaces& under) {
    constexpr float margin = 18;
    constexpr float gap = 22;
    float width = 2 * margin - gap;
    for (Gauge& gauge : gauges) {
        gauge.width = std::max(gauge.width, pen.width(gauge.caption, type::caption));
        width += gauge.width + gap;
    }
    const Rect box =
        align == Align::left ? cut_left(strip, width) : Rect::around(strip.centre(), {width, strip.height});
    hud_panel(pen, box, under);
    Rect inside = padded(box, margin, 7);
    for (const Gauge& gauge : gauges) {
        Rect cell = cut_left(inside, gauge.width, gap);
        pen.text(cut_top(cell, 18, 4), gauge.caption, type::caption.in(gauge.caption_colour));
        gauge.draw(cut_top(cell, 16));
    }
    return box;
}

std::vector<Gauge> timer_gauges(Pen& pen, const Words& words, const Cockpit& cockpit) {
    std::vector<Gauge> gauges;
    for (const auto& [name, left] :
         {std::pair{"shield", cockpit.shield}, {"rapid_fire", cockpit.rapid_fire}}) {
        if (left > 0) {
            gauges.push_back(stock_gauge(pen, words(fmt::format("kit.{}", name)), name,
                                         words.decimal(left, 1), colours::accent));
        }
    }
    return gauges;
}

} // namespace

void draw_armour_gauge(Pen& pen, Rect box, const TankState& tank, LostArmour damage, Colour colour) {
    if (tank.max_health > most_plates) {
        draw_count_bar(pen, box, std::max(tank.health, 0), tank.max_health, colour);
        return;
    }
    constexpr float slant = 5;
    cut_right(box, slant);
    for (int index = 0; index < tank.max_health; ++index) {
        const Rect plate = column_of(box, index, tank.max_health, 4);
        const Colour lost =
            mix(colours::track, colours::danger, index < damage.health_before ? damage.freshness : 0);
        pen.painter().polygon({{plate.x + slant, plate.y},
                               {plate.right() + slant, plate.y},
                               plate.bottom_right(),
                               {plate.x, plate.bottom()}},
                              index < tank.health ? colour : lost);
    }
}

void draw_missile_mark(platform::Painter& painter, Rect box, Colour colour) {
    const Vec2 tail{box.x, box.centre().y};
    painter.polygon(
        {tail + Vec2{2, -4}, tail + Vec2{21, -4}, tail + Vec2{29, 0}, tail + Vec2{21, 4}, tail + Vec2{2, 4}},
        colour);
    painter.polygon({tail + Vec2{0, -7.5F}, tail + Vec2{10, 0}, tail + Vec2{0, 7.5F}}, colour);
}

DashboardPlaces draw_dashboard(Pen& pen, const Words& words, const Frame& frame, LostArmour damage,
                               int flying_home, Rect strip, const TankPlaces& under) {
    const TankState& tank = frame.player(0);
    const Cockpit& cockpit = frame.cockpits.front();
    const bool critical = tank.health * 4 <= tank.max_health;

    DashboardPlaces places{.racks = {strip.centre()}};
    std::vector<Gauge> gauges;
    gauges.push_back({words(critical ? "hud.armour_low" : "hud.armour"), 150,
                      [&](Rect box) {
                          draw_armour_gauge(pen, box, tank, damage,
                                            critical ? colours::danger : colours::accent);
                      },
                      critical ? colours::danger : colours::muted});
    if (cockpit.special_rounds > 0) {
        const std::string& weapon = cockpit.missile_weapon;
        gauges.push_back(stock_gauge(pen, words.phrase_or("kit." + weapon, weapon), weapon,
                                     std::to_string(cockpit.special_rounds), colours::gold));
    }
    if (cockpit.max_missiles > 0) {
        const int marks = cockpit.max_missiles > most_missile_marks ? 4 : cockpit.max_missiles;
        gauges.push_back({words("kit.missile"), static_cast<float>(marks) * missile_pitch - 5, [&](Rect box) {
                              places.racks[0] = draw_missiles(pen, box, cockpit, flying_home);
                          }});
    }
    for (const auto& [name, count] : {std::pair{"mines", cockpit.mines}, {"flares", cockpit.flares}}) {
        if (count > 0) {
            gauges.push_back(
                stock_gauge(pen, words(fmt::format("kit.{}", name)), name, std::to_string(count)));
        }
    }
    gauges.push_back(boost_gauge(pen, words, cockpit, tank.boosting));
    places.gauges = draw_gauges(pen, std::move(gauges), strip, Align::centre, under);
    places.streak =
        held_within({places.gauges.right() + space::small, strip.y, 116, strip.height}, pen.screen());
    if (cockpit.streak > 0 && frame.outcome == Outcome::running) {
        draw_streak(pen, words, cockpit, places.streak, under);
    }

    if (std::vector<Gauge> timers = timer_gauges(pen, words, cockpit); !timers.empty()) {
        const bool cramped = places.gauges.x - strip.x < 230;
        places.timers =
            draw_gauges(pen, std::move(timers), strip.moved({0, cramped ? -strip.height - space::small : 0}),
                        Align::left, under);
    }
    return places;
}

} // namespace ib::client
