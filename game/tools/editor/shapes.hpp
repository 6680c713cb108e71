#pragma once

#include "base/core/names.hpp"
#include "base/core/tile.hpp"
#include "content/kinds/scenery.hpp"

namespace ib::editor {

/// A rectangle of tiles. Both corners belong to it.
struct Area {
    Tile from; ///< top left
    Tile to;

    static Area between(Tile a, Tile b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    static Area square(Tile corner, int side) { return {corner, corner + Tile{side - 1, side - 1}}; }
    static Area sized(Tile size) { return {{}, size - Tile{1, 1}}; }

    Tile size() const { return to - from + Tile{1, 1}; }
    Area moved(Tile by) const { return {from + by, to + by}; }
    bool contains(Tile tile) const { return nearest(tile) == tile; }
    bool contains(Area other) const { return contains(other.from) && contains(other.to); }
    bool overlaps(Area other) const { return other.contains(nearest(other.from)); }
    bool on_rim(Tile tile) const {
        return tile.x == from.x || tile.x == to.x || tile.y == from.y || tile.y == to.y;
    }
    Tile nearest(Tile tile) const {
        return {std::clamp(tile.x, from.x, to.x), std::clamp(tile.y, from.y, to.y)};
    }
    /// `other`, moved the least that brings it inside.
    Area holding(Area other) const;
    /// Row by row.
    std::vector<Tile> tiles() const;

    friend bool operator==(Area, Area) = default;
};

std::vector<Tile> line_between(Tile from, Tile to);
std::vector<Tile> rim_of(Area area);
/// All the ground that is joined to `seed` and like it.
std::vector<Tile> patch_round(const TileMap<TerrainId>& ground, Tile seed);

enum class Mirror : std::uint8_t { none, left_right, top_bottom, four_ways, half_turn };
constexpr auto names_of(Mirror /*tag*/) {
    return name_list("none", "left_right", "top_bottom", "four_ways", "half_turn");
}

/// `area`, turned over within `frame`. `four_ways` turns it as `half_turn` does.
Area reflected(Area area, Area frame, Mirror mirror);
/// `area` itself, and then each different image of it.
std::vector<Area> images_of(Area area, Area frame, Mirror mirror);

} // namespace ib::editor
