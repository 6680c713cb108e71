#pragma once

#include "content/tiled/format/map.hpp"

namespace ib::tiled {

/// The part of a map that is the level, and the way from its pixels to the level's tiles.
class Grid {
public:
    /// An infinite map is as large as its chunks. Throws a `Refusal` if it is empty or too large.
    explicit Grid(const Map& map);

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Tile tile) const;

    /// Where a layer's own tile (0, 0) lies in the level. Its offset counts to the nearest tile.
    Tile origin_of(const Layer& layer) const;
    /// The top left tile of a thing, `size` tiles a side, whose centre is the object's.
    Tile tile_of(const Object& object, int size) const;
    /// The top left and bottom right of the tiles whose centres the object's bounds cover.
    std::pair<Tile, Tile> area_of(const Object& object) const;
    /// The tile under each point of a line, or else under the object's centre.
    std::vector<Tile> route_of(const Object& object) const;

private:
    Tile tile_under(Point pixel, double shift) const;

    Point tile_size_;
    Tile corner_; ///< the level's top left, in the map's tiles
    int width_;
    int height_;
};

} // namespace ib::tiled
