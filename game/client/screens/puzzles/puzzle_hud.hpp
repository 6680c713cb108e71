#pragma once

#include "client/battle/live_battle.hpp"

// What a puzzle shows in the place of the clock and the dashboard.

namespace ib::client {

/// The name and the goal, then any `remark`, and then the shots against par.
void draw_puzzle_heading(ui::Pen& pen, const Prompts& prompts, const LiveBattle& battle,
                         std::string_view remark, ui::Rect strip, const TankPlaces& under);

/// What is left to fire, on a panel that is cut from the left of `strip`.
void draw_puzzle_rack(ui::Pen& pen, const ui::Words& words, const LiveBattle& battle, ui::Rect& strip,
                      const TankPlaces& under);

/// Chocks round a tank that cannot drive, so that nobody wonders why.
void draw_chocks(ui::Pen& pen, const LiveBattle& battle);

} // namespace ib::client
