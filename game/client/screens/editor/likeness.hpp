#pragma once

#include "client/screens/editor/desk.hpp"

namespace ib::screens::editing {

/// What an ink lays down, in the game's own art. `box` is in the pen's units.
void draw_ink(Pen& pen, const Desk& desk, const Ink& ink, Rect box);

} // namespace ib::screens::editing
