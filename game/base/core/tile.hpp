#pragma once

#include "base/core/vec2.hpp"

#include <compare>
#include <cstddef>
#include <vector>

namespace ib {

/// Column and row, from 0 at the top left.
struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr Vec2 corner_of(Tile tile) {
    return {static_cast<float>(tile.x), static_cast<float>(tile.y)};
}

/// The centre of the square of `size` tiles a side whose top left tile is `tile`.
constexpr Vec2 centre_of(Tile tile, int size = 1) {
    const float half = static_cast<float>(size) / 2;
    return corner_of(tile) + Vec2{half, half};
}

/// The inverse of `centre_of`.
inline Tile tile_at(Vec2 point, int size = 1) {
    const float shift = static_cast<float>(size - 1) / 2;
    return {static_cast<int>(std::floor(point.x - shift)), static_cast<int>(std::floor(point.y - shift))};
}

/// A rectangle of tiles, for a loop to go through row by row. It may reach beyond the map.
struct TileBlock {
    struct Iterator {
        Tile tile;
        int left = 0;
        int right = 0;

        constexpr Tile operator*() const { return tile; }
        constexpr void operator++() {
            tile = tile.x < right ? Tile{tile.x + 1, tile.y} : Tile{left, tile.y + 1};
        }
        constexpr bool operator==(Iterator other) const { return tile == other.tile; }
    };

    Tile first; ///< top left
    Tile last;  ///< bottom right

    constexpr int count() const { return (last.x - first.x + 1) * (last.y - first.y + 1); }
    constexpr Vec2 middle() const { return (centre_of(first) + centre_of(last)) / 2; }
    constexpr bool overlaps(TileBlock other) const {
        return first.x <= other.last.x && other.first.x <= last.x && first.y <= other.last.y &&
               other.first.y <= last.y;
    }
    constexpr bool contains(Tile tile) const { return overlaps({tile, tile}); }
    constexpr Iterator begin() const { return {first, first.x, last.x}; }
    constexpr Iterator end() const {
        return first.x <= last.x && first.y <= last.y ? Iterator{{first.x, last.y + 1}} : begin();
    }
};

/// Those between any two opposite corners.
constexpr TileBlock tiles_between(Tile one, Tile other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

/// Those under a square of `size` tiles a side whose top left tile is `corner`.
constexpr TileBlock tiles_under(Tile corner, int size) {
    return {corner, corner + Tile{size - 1, size - 1}};
}

/// Those within `reach` tiles of `middle`, each way.
constexpr TileBlock tiles_round(Tile middle, int reach) {
    return {middle - Tile{reach, reach}, middle + Tile{reach, reach}};
}

/// All that a disc may touch.
inline TileBlock tiles_near(Vec2 centre, float radius) {
    return {tile_at(centre - Vec2{radius, radius}), tile_at(centre + Vec2{radius, radius})};
}

/// The point of a tile that is nearest `point`.
constexpr Vec2 nearest_in(Tile tile, Vec2 point) {
    const Vec2 corner = corner_of(tile);
    return {std::clamp(point.x, corner.x, corner.x + 1), std::clamp(point.y, corner.y, corner.y + 1)};
}

/// One value for each tile of a map.
template <class Value>
class TileMap {
public:
    TileMap() = default;
    TileMap(int width, int height, const Value& fill = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Tile tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_;
    }

    /// `tile` must be on the map.
    Value& operator[](Tile tile) { return values_[index_of(tile)]; }
    const Value& operator[](Tile tile) const { return values_[index_of(tile)]; }

    Value value_or(Tile tile, Value beyond) const { return contains(tile) ? (*this)[tile] : beyond; }

    /// Calls `visit(tile)` row by row.
    template <class Visit>
    void for_each_tile(Visit visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                visit(Tile{x, y});
            }
        }
    }

    friend bool operator==(const TileMap&, const TileMap&) = default;

private:
    std::size_t index_of(Tile tile) const { return static_cast<std::size_t>(tile.y) * width_ + tile.x; }

    int width_ = 0;
    int height_ = 0;
    std::vector<Value> values_;
};

} // namespace ib
