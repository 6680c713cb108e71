#pragma once

#include "base/core/tile.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ib::nav {

inline constexpr int largest_hull = 4;
inline constexpr int highest_cost = 8;

/// The eight ways out of a tile, clockwise from the right. The odd ones are diagonal.
inline constexpr std::array<Tile, 8> steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// What a hull of one size finds with its top left corner on one tile.
struct Cell {
    std::uint8_t cost = 0;  ///< of the dearest tile under it; 0 if it does not fit
    std::uint8_t moves = 0; ///< a bit for each of `steps` that it can take. None cuts a corner
    bool even = false;      ///< every neighbour that it fits on costs the same
};

/// Where hulls of each size can drive, and at what cost. A hull's tile is the top left of its square.
class Grid {
public:
    Grid() = default;
    /// 0 is a wall, and 1 to `highest_cost` is ground. Beyond the edge is wall.
    explicit Grid(TileMap<std::uint8_t> costs);

    int width() const { return costs_.width(); }
    int height() const { return costs_.height(); }

    struct Change {
        Tile tile;
        std::uint8_t cost = 0;
    };
    /// New walls cost a pass over the whole map, but only one however many there are.
    void set_costs(std::span<const Change> changes);
    void set_cost(Tile tile, std::uint8_t cost) { set_costs(std::array{Change{tile, cost}}); }
    /// Rises with every change, so that holders of routes know to look again.
    int revision() const { return revision_; }

    int cost(Tile tile, int size = 1) const { return cells(size).value_or(tile, {}).cost; }
    bool fits(Tile tile, int size = 1) const { return cost(tile, size) != 0; }
    /// Whether a hull fits on both tiles and can drive between them. It takes no search.
    bool connected(Tile from, Tile to, int size = 1) const;

    /// The tile nearest `point`, and within `reach` tiles of it each way, that a hull fits on.
    std::optional<Tile> nearest_fit(Vec2 point, int size, int reach) const;
    /// The same, among the tiles that a hull at `from` can drive to.
    std::optional<Tile> nearest_connected(Tile from, Vec2 point, int size, int reach) const;

    const TileMap<Cell>& cells(int size) const { return layers_[size - 1].cells; }

private:
    struct Layer {
        TileMap<Cell> cells;
        TileMap<int> regions; ///< the same number on all tiles that it can drive between
        int next_region = 0;
    };

    void survey(int size, TileBlock block);
    static void label(Layer& layer);
    static void join(Layer& layer, Tile opened);

    TileMap<std::uint8_t> costs_;
    std::array<Layer, largest_hull> layers_;
    int revision_ = 0;
};

} // namespace ib::nav
