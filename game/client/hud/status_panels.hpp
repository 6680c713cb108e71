#pragma once

#include "base/protocol/frame.hpp"
#include "client/hud/hud.hpp"
#include "client/hud/tank_places.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"

// The panels of the HUD. Those at the top say how the battle stands, and the dashboard how the tank does.

namespace ib::client {

/// A backing for part of the HUD. It thins when a tank is under it.
void hud_panel(ui::Pen& pen, ui::Rect box, const TankPlaces& under);

/// Returns its place.
ui::Rect draw_objective(ui::Pen& pen, const ui::Words& words, const Captions& captions, const Frame& frame,
                        ui::Rect strip, const TankPlaces& under);
/// Returns its place.
ui::Rect draw_clock(ui::Pen& pen, const Captions& captions, const Frame& frame, ui::Rect strip,
                    const TankPlaces& under);
/// The best medal that can still be won, or else what the captions puts there. Returns its left edge.
float draw_corner(ui::Pen& pen, const ui::Words& words, const Captions& captions, const Frame& frame,
                  ui::Rect strip, const TankPlaces& under);
/// A bar for each boss, and for a base under attack. The first goes in `spare`, beside the clock, if that is
/// wide enough. Others are cut from the top of `column`.
void draw_health_bars(ui::Pen& pen, const ui::Words& words, const BossNames& names, const BossBars& boss_bars,
                      const Frame& frame, ui::Rect spare, ui::Rect& column, const TankPlaces& under,
                      float flash);

/// A missile, 29 long, from the left of `box`.
void draw_missile_mark(platform::Painter& painter, ui::Rect box, ui::Colour colour);

/// Armour that has just been lost, which lingers on its gauge.
struct LostArmour {
    int health_before = 0;
    float freshness = 0; ///< from 1 down to 0
};

/// Slanted plates, or a bar and a number if there would be too many to count.
void draw_armour_gauge(ui::Pen& pen, ui::Rect box, const TankState& tank, LostArmour damage,
                       ui::Colour colour);

struct DashboardPlaces {
    ui::Rect gauges;
    ui::Rect streak;                    ///< kept free even while there is none
    std::array<Vec2, most_seats> racks; ///< where each seat's returned missile goes
    std::optional<ui::Rect> timers;     ///< at the left, while a pick-up lasts
};

/// The foot of the HUD: the state of a lone player's tank. The last `flying_home` missiles are shown faint.
DashboardPlaces draw_dashboard(ui::Pen& pen, const ui::Words& words, const Frame& frame, LostArmour damage,
                               int flying_home, ui::Rect strip, const TankPlaces& under);

} // namespace ib::client
