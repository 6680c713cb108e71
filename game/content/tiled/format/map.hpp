#pragma once

#include "base/core/tile.hpp"
#include "content/tiled/format/map_files.hpp"

#include <cstdint>
#include <map>
#include <memory>

// A Tiled map, whichever way it was written. Groups are flattened, and templates are filled in.

namespace ib::tiled {

/// In pixels, unless said otherwise.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};

struct Property {
    std::string name;
    std::string type; ///< Tiled's word for it: "int", "object", "class", "list"...
    std::string value;
    std::vector<Property> members; ///< of a class or a list
    FileOffset where;
};

/// Weakest first: of two with one name, the later counts.
using Properties = std::vector<Property>;

struct TileKind {
    std::string class_name;
    Properties properties;
    std::string image; ///< in a collection of images
    Point size;
    FileOffset where;
};

/// A tile's number in the whole map, without its flips. 0 is no tile.
using Gid = std::uint32_t;

struct Tileset {
    std::string name;
    Point tile_size;
    Point anchor{0, 1};            ///< the point of a tile object that it is placed by, as shares of its size
    Point offset;                  ///< how far its tiles are drawn from where they are placed
    std::map<Gid, TileKind> tiles; ///< by their own ids, from 0; only those that say something
};

struct Object {
    enum class Shape : std::uint8_t { box, polyline, polygon, text };

    int id = 0;
    std::string name;
    std::string class_name;
    Shape shape = Shape::box;
    Gid gid = 0;
    Point position; ///< of its anchor, with the offsets of its layer and groups added
    Point size;
    Point anchor;              ///< as shares of its size: (0, 0) is its top left
    double rotation = 0;       ///< degrees, clockwise about the anchor
    std::vector<Point> points; ///< from the anchor, before rotation
    Properties properties;
    FileOffset where;
};

/// A rectangle of tiles: a whole layer, or a chunk of an infinite one.
struct Patch {
    Tile origin;
    TileMap<Gid> gids;
};

struct Layer {
    std::string name;
    std::string class_name;
    Point offset; ///< its groups' included
    Properties properties;
    std::vector<Patch> patches; ///< none in a layer of objects
    std::vector<Object> objects;
    FileOffset where;
};

struct Map {
    int width = 0; ///< in tiles; it means nothing if the map is infinite
    int height = 0;
    bool infinite = false;
    Point tile_size;
    Properties properties;
    std::map<Gid, std::shared_ptr<const Tileset>> tilesets; ///< by their first gids
    std::vector<Layer> layers;                              ///< lowest first
    FileOffset where;
};

} // namespace ib::tiled
