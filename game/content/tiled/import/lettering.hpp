#pragma once

#include "content/levels/read_level.hpp"
#include "content/tiled/import/draft.hpp"

namespace ib::tiled {

/// The whole of a level file. The items of its `map` are the letters of things, each as the tile
/// that it is on. A thing is a letter only where that changes neither the ground under it nor the
/// order of things, on which a battle depends; the rest are tables.
DataValue lettered(Draft draft, const Rules& rules, LevelCheck check, MapFiles& files);

} // namespace ib::tiled
