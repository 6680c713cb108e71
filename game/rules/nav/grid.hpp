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

/// The way that moving ground goes: 1 more than its index in `steps`, or 0 for ground that is still.
using Drift = std::uint8_t;

/// What a hull of one size finds with its top left corner on one tile.
struct Cell {
    std::uint8_t cost = 0;  ///< of the dearest tile under it; 0 if it does not fit
    std::uint8_t moves = 0; ///< a bit for each of `steps` that it can take. None cuts a corner
    bool even = false;      ///< every neighbour that it fits on costs the same, and none of them drifts
    Drift drift = 0;

    /// Of driving over it along `steps[way]`: least with the drift, and most against it.
    constexpr int cost_along(int way) const {
        if (drift == 0) {
            return cost;
        }
        return std::array<int, 8>{
            1, cost, cost, highest_cost, highest_cost, highest_cost, cost, cost}[(way + 9 - drift) % 8];
    }
};

/// Where hulls of each size can drive, and at what cost. A hull's tile is the top left of its square.
class Grid {
public:
    Grid() = default;
    /// 0 is a wall, and 1 to `highest_cost` is ground. Beyond the edge is wall.
    explicit Grid(TileMap<std::uint8_t> costs, const TileMap<Drift>& drifts = {});

    int width() const { return costs_.width(); }
    int height() const { return costs_.height(); }

    struct Change {
        Tile tile;
        std::uint8_t cost = 0;
        Drift drift = 0;
    };
    /// New walls cost a pass over the whole map, but only one however many there are.
    void set_costs(std::span<const Change> changes);
    void set_cost(Tile tile, std::uint8_t cost) { set_costs(std::array{Change{tile, cost, drift(tile)}}); }
    /// Rises with every change, so that holders of routes know to look again.
    int revision() const { return revision_; }

    int cost(Tile tile, int size = 1) const { return cells(size).value_or(tile, {}).cost; }
    Drift drift(Tile tile) const { return drifts_.value_or(tile, 0); }
    const TileMap<Drift>& drifts() const { return drifts_; }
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
    TileMap<Drift> drifts_;
    std::array<Layer, largest_hull> layers_;
    int revision_ = 0;
};

} // namespace ib::nav
