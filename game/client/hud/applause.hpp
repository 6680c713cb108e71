#pragma once

#include "client/hud/tank_places.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/battle_view.hpp"

// The HUD's share of a trick's celebration.

namespace ib::client {

/// Each feat's name and angle, beside where it landed and within `field`.
void draw_feat_names(ui::Pen& pen, const ui::Words& words, const view::BattleView& view, ui::Rect field,
                     const TankPlaces& under);

/// How many of that seat's returned missiles are still seen flying home. They can already be fired.
int missiles_flying_home(const view::BattleView& view, Seat seat);
/// From where each struck, to its seat's rack.
void draw_missiles_flying_home(ui::Pen& pen, const view::BattleView& view,
                               const std::array<Vec2, most_seats>& racks);

} // namespace ib::client
