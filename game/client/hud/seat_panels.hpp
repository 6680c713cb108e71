#pragma once

#include "client/hud/status_panels.hpp"

namespace ib::client {

/// The seats in the order in which the HUD lists them: by side, so that a pair stand together.
std::vector<Seat> seats_by_side(const Frame& frame, std::size_t count);

/// The foot of the HUD for several players: a small dashboard for each, in signs more than words. `damage` is
/// by seat, and `age` the HUD's.
DashboardPlaces draw_seat_panels(ui::Pen& pen, const ui::Words& words, const Captions& captions,
                                 const Frame& frame, const view::BattleView& view,
                                 std::span<const LostArmour> damage, Seconds age, ui::Rect strip,
                                 const TankPlaces& under);

} // namespace ib::client
