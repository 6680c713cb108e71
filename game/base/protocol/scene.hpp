#pragma once

#include "base/core/tile.hpp"
#include "base/protocol/dressing.hpp"
#include "base/protocol/terms.hpp"

#include <string>

namespace ib {

/// What a battlefield looks like before the first tick. Frames carry all that changes.
struct Scene {
    std::string name;
    std::string world; ///< the look: "desert", "marsh" or "glacier"
    /// Beyond the edge is steel.
    TileMap<Surface> surfaces;
    Dressing dressing;
};

} // namespace ib
