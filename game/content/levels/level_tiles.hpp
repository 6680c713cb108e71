#pragma once

#include "content/levels/level_map.hpp"

#include <map>
#include <utility>

namespace ib {

/// Reads the `[column, row]` pairs in a level, and remembers where each tile was last named.
class LevelTiles {
public:
    explicit LevelTiles(const LevelMap& map) : map_(map) {}

    /// A required key, for a thing `size` tiles a side. Nothing, and an error, unless it is on the map.
    std::optional<Tile> one(DataTable& table, std::string_view key, int size = 1);
    std::vector<Tile> list(DataTable& table, std::string_view key);
    /// Reports a thing that reaches past the map's edge.
    bool check_fit(Tile tile, int size, Place place, Source& source);
    /// No tile has been refused.
    bool all_good() const { return all_good_; }

    /// The key that put something there, or else the tile's character in the map.
    Place place_of(Tile tile) const;

private:
    std::optional<Tile> read(const DataValue& pair, std::string_view key, int size, Source& source);

    const LevelMap& map_;
    std::map<std::pair<int, int>, Place> named_;
    bool all_good_ = true;
};

} // namespace ib
