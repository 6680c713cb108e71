#pragma once

#include "content/tiled/classes.hpp"
#include "content/tiled/format/map.hpp"
#include "content/tiled/values.hpp"

#include <optional>

namespace ib::tiled {

/// The player, an enemy, a prop or a pick-up.
struct Thing {
    Meaning meaning;
    Tile at;
    DataValue table; ///< with `kind` and `at`, but for the player
};

/// What a map says, in a level's terms. Its things are not yet sorted into letters and tables.
struct ImportedLevel {
    TileMap<TerrainId> terrain;
    std::optional<Thing> player;
    std::vector<Thing> things; ///< those there from the start, in the map's order
    DataValue keys;            ///< all the rest of the level file
};

/// Reports what it can and goes on, but throws a `Refusal` for a map that is beyond the limits.
ImportedLevel import_level(const Map& map, const Rules& rules, MapFiles& files);

} // namespace ib::tiled
