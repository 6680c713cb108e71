#pragma once

#include "client/screens/editor/editor_state.hpp"
#include "client/screens/editor/panel.hpp"

// The parts of the editor's screen that stand round the map, or lie over it.

namespace ib::client::editing {

void show_bar(Gui& gui, EditorState& state, Rect area);
void show_palette(Gui& gui, EditorState& state, Rect area, Scroll& scroll);
void show_settings(Gui& gui, EditorState& state, Rect area, Scroll& scroll);

/// Pages of the settings: the triggers or the open one, and a menu that stands in for any page.
void show_triggers(Panel& panel);
void show_menu(Panel& panel);

/// What the tool in hand does, and the level's problems.
void show_status(Gui& gui, EditorState& state, Rect area);

/// What an ink lays down, in the game's own art. `box` is in the pen's units.
void draw_ink(Pen& pen, const EditorState& state, const Ink& ink, Rect box);

/// All that the editor draws over the level: grid, ranges, routes, other waves, problems and the selection.
/// It leaves the pen ready for widgets.
void draw_overlays(Pen& pen, const EditorState& state, bool with_cursor);
/// The triggers' part of that.
void draw_story(Pen& pen, const EditorState& state, bool with_cursor);

} // namespace ib::client::editing
