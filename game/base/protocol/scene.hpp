#pragma once

#include "base/core/tile.hpp"
#include "base/protocol/dressing.hpp"
#include "base/protocol/flow.hpp"
#include "base/protocol/terms.hpp"

#include <string>
#include <vector>

namespace ib {

/// What shows of a kind of terrain, besides its surface.
struct TerrainSign {
    std::string look; ///< empty for most
    Flow flow;
    bool stops_shots = false;

    friend bool operator==(const TerrainSign&, const TerrainSign&) = default;
};

/// What a battlefield looks like before the first tick. Frames carry all that changes.
struct Scene {
    std::string name;
    std::string world; ///< one of those in looks.toml
    /// Beyond the edge is steel.
    TileMap<Surface> surfaces;
    Dressing dressing;
    /// The kind of each tile. A scene with neither of these shows only its surfaces.
    TileMap<TerrainId> terrain;
    std::vector<TerrainSign> kinds;
};

} // namespace ib
