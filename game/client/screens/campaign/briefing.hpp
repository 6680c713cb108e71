#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens {

/// What the map says of one campaign level: its goal, its enemies, its medal times and the player's own.
void draw_briefing(ui::Pen& pen, ui::Rect area, Game& game, std::size_t index);

/// A level's medal times, and the player's own that are kept under `record_name`.
void draw_times(ui::Pen& pen, ui::Rect area, const Game& game, const Medals& medals,
                const std::string& record_name);

} // namespace ib::screens
