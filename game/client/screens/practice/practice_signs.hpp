#pragma once

#include "client/battle/live_battle.hpp"

// All that tells practice from a battle that counts.

namespace ib::client {

/// Round the whole window, so that no picture of practice can be mistaken.
void draw_practice_border(ui::Pen& pen);
/// At the foot of `column`.
void draw_practice_panel(ui::Pen& pen, const Prompts& prompts, Ticks mark, int tries, ui::Rect column,
                         const TankPlaces& under);
/// A number, and a ring that closes on each person's tank.
void draw_count_in(ui::Pen& pen, const LiveBattle& battle, float beats_left);
void draw_practice_ending(ui::Pen& pen, const Prompts& prompts, const LiveBattle& battle);
/// A whole page, while the battle has so many ticks `to_go` to the mark.
void draw_rewinding(ui::Pen& pen, const ui::Words& words, Ticks mark, Ticks to_go);

} // namespace ib::client
