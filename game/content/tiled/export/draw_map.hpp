#pragma once

#include "content/levels/level.hpp"
#include "content/tiled/export/palette.hpp"

namespace ib::tiled {

/// The level as a map. It goes by the level's source, so it has just the keys that were typed.
Map draw_map(const Level& level, const Rules& rules, Palette palette);

} // namespace ib::tiled
