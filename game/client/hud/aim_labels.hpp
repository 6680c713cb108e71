#pragma once

#include "client/hud/tank_places.hpp"
#include "client/input/player_input.hpp"
#include "client/input/prompts.hpp"
#include "client/view/battle_view.hpp"

// Words and key caps that stand in the field, beside what the player is aiming at. All stay within `field`.

namespace ib::client {

/// By the end of an arc that would be a bend: its name and angle, and whether the missile would come back.
void draw_arc_label(ui::Pen& pen, const ui::Words& words, const view::BattleView& view, Seat seat,
                    ui::Rect field, const TankPlaces& under);
/// By the start of the arc, once it has been held for longer than a tap.
void draw_cancel_prompt(ui::Pen& pen, const Prompts& prompts, const view::BattleView& view, Seat seat,
                        Seconds held, ui::Rect field, const TankPlaces& under);
/// The lock key, on the enemy that a press of it would take; or why there is no lock.
void draw_next_lock(ui::Pen& pen, const Prompts& prompts, const view::BattleView& view, NextLock next,
                    ui::Rect field);

} // namespace ib::client
