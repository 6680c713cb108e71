#pragma once

#include "base/protocol/command.hpp"
#include "client/hud/tank_places.hpp"
#include "client/ui/words.hpp"
#include "records/speedrun/attempt.hpp"

// What a runner sees over the battle. Each panel is cut from the bottom of `column`, and thins when the tank,
// at `player`, is under it.
#include "client/shell/game_data.hpp"

namespace ib::client {

/// Gold for a best segment; else green if ahead of the personal best, and red if behind.
ui::Colour split_colour(const speedrun::Attempt& attempt, std::size_t segment);
/// Against the personal best. Empty if that has no such split.
std::string split_gap_text(const speedrun::Attempt& attempt, std::size_t segment);

/// `timer_connected` is nothing unless the game is driving LiveSplit.
void draw_splits_panel(ui::Pen& pen, const ui::Words& words, const speedrun::Course& course,
                       const speedrun::Attempt& attempt, std::optional<bool> timer_connected,
                       ui::Rect& column, const TankPlaces& under);
void draw_inputs_panel(ui::Pen& pen, const ui::Words& words, const Command& command, ui::Rect& column,
                       const TankPlaces& under);
/// Says why the level has suddenly begun again, and fades with `age`.
void draw_defeat_notice(ui::Pen& pen, const ui::Words& words, Seconds age, ui::Rect& column);

/// Its campaign, and then its world or level if it is only one.
std::string course_text(const speedrun::Course& course, const GameData& data);

} // namespace ib::client
