#include "content/tiled/import/grid.hpp"

#include "content/levels/level_map.hpp"

#include <fmt/format.h>

#include <climits>
#include <numbers>

namespace ib::tiled {
namespace {

/// `local` is from the object's anchor, before rotation.
Point in_map(const Object& object, Point local) {
    const double angle = object.rotation * std::numbers::pi / 180;
    return object.position + Point{local.x * std::cos(angle) - local.y * std::sin(angle),
                                   local.x * std::sin(angle) + local.y * std::cos(angle)};
}

/// Its top left and bottom right, once it is rotated.
std::pair<Point, Point> bounds_of(const Object& object) {
    std::vector<Point> outline = object.points;
    if (outline.empty()) {
        for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            outline.push_back(
                {(corner.x - object.anchor.x) * object.size.x, (corner.y - object.anchor.y) * object.size.y});
        }
    }
    Point low = in_map(object, outline.front());
    Point high = low;
    for (const Point local : outline) {
        const Point point = in_map(object, local);
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low, high};
}

} // namespace

Grid::Grid(const Map& map) : tile_size_(map.tile_size), width_(map.width), height_(map.height) {
    if (map.infinite) {
        Tile low{INT_MAX, INT_MAX};
        Tile high{INT_MIN, INT_MIN};
        for (const Layer& layer : map.layers) {
            for (const Patch& patch : layer.patches) {
                const Tile from = origin_of(layer) + patch.origin;
                low = {std::min(low.x, from.x), std::min(low.y, from.y)};
                high = {std::max(high.x, from.x + patch.gids.width()),
                        std::max(high.y, from.y + patch.gids.height())};
            }
        }
        if (high.x <= low.x || high.y <= low.y) {
            throw Refusal(map.where, "this infinite map has no tiles, and so no size; paint some");
        }
        corner_ = low;
        width_ = high.x - low.x;
        height_ = high.y - low.y;
    }
    if (width_ > longest_map_side || height_ > longest_map_side) {
        throw Refusal(map.where, fmt::format("the map is too large: it is {0} by {1} tiles, and the limit is "
                                             "{2} by {2}",
                                             width_, height_, longest_map_side));
    }
}

bool Grid::contains(Tile tile) const {
    return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_;
}

Tile Grid::origin_of(const Layer& layer) const {
    return tile_under(layer.offset, 0.5);
}

Tile Grid::tile_of(const Object& object, int size) const {
    const auto [low, high] = bounds_of(object);
    return tile_under({(low.x + high.x) / 2, (low.y + high.y) / 2}, (1 - size) / 2.0);
}

std::pair<Tile, Tile> Grid::area_of(const Object& object) const {
    const auto [low, high] = bounds_of(object);
    const Tile from = tile_under(low, 0.5);
    const Tile to = tile_under(high, -0.5);
    // A side too short to cover a centre takes the tile under its middle.
    const Tile middle = tile_of(object, 1);
    return {{std::min(from.x, middle.x), std::min(from.y, middle.y)},
            {std::max(to.x, middle.x), std::max(to.y, middle.y)}};
}

std::vector<Tile> Grid::route_of(const Object& object) const {
    if (object.points.empty()) {
        return {tile_of(object, 1)};
    }
    std::vector<Tile> route;
    route.reserve(object.points.size());
    for (const Point point : object.points) {
        route.push_back(tile_under(in_map(object, point), 0));
    }
    return route;
}

Tile Grid::tile_under(Point pixel, double shift) const {
    // A point on a tile's edge must not slip off it through the rounding in a rotation.
    constexpr double nudge = 1e-6;
    constexpr double farthest = 2e8;
    const auto whole = [&](double tiles) {
        return static_cast<int>(std::floor(std::clamp(tiles + shift + nudge, -farthest, farthest)));
    };
    return Tile{whole(pixel.x / tile_size_.x), whole(pixel.y / tile_size_.y)} - corner_;
}

} // namespace ib::tiled
