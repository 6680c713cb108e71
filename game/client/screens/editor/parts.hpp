#pragma once

#include "client/screens/editor/panel.hpp"

// The parts of the editor's screen that stand round the map.

namespace ib::screens::editing {

void show_bar(Gui& gui, Desk& desk, Rect area);
void show_palette(Gui& gui, Desk& desk, Rect area, Scroll& scroll);
void show_settings(Gui& gui, Desk& desk, Rect area, Scroll& scroll);
/// The sheet of the settings that is about the selected thing.
void show_chosen(Panel& panel);
/// What the tool in hand does, and the level's problems.
void show_status(Gui& gui, Desk& desk, Rect area);

} // namespace ib::screens::editing
