#pragma once

#include "content/tiled/classes.hpp"
#include "content/tiled/import/grid.hpp"

namespace ib::tiled {

/// What the tile layers show.
struct Ground {
    TileMap<TerrainId> terrain;
    /// Tanks and other things that were painted as tiles, as the objects that they stand for.
    std::vector<Object> things;
};

Ground read_ground(const Map& map, const Grid& grid, const Rules& rules, const Classes& classes,
                   MapFiles& files);

} // namespace ib::tiled
