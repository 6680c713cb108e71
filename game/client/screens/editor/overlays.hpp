#pragma once

#include "client/screens/editor/desk.hpp"

namespace ib::screens::editing {

/// All that the editor draws over the level: grid, ranges, routes, other waves, problems and the selection.
/// It leaves the pen ready for widgets.
void draw_overlays(Pen& pen, const Desk& desk, bool with_cursor);

} // namespace ib::screens::editing
