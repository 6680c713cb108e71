#include "rules/nav/grid.hpp"

#include "base/core/lowest.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace ib::nav {
namespace {

constexpr int no_region = std::numeric_limits<int>::max();
constexpr std::array<Tile, 4> sides{steps[0], steps[2], steps[4], steps[6]};

/// The part of a rectangle that is on the map.
TileBlock on_map(const TileMap<Cell>& map, TileBlock block) {
    return {{std::max(block.first.x, 0), std::max(block.first.y, 0)},
            {std::min(block.last.x, map.width() - 1), std::min(block.last.y, map.height() - 1)}};
}

std::uint8_t cost_under(const TileMap<std::uint8_t>& costs, Tile corner, int size) {
    int dearest = 0;
    for (const Tile tile : tiles_under(corner, size)) {
        const int cost = costs.value_or(tile, 0);
        if (cost == 0) {
            return 0;
        }
        dearest = std::max(dearest, cost);
    }
    return static_cast<std::uint8_t>(std::min(dearest, highest_cost));
}

void link(TileMap<Cell>& cells, Tile tile) {
    Cell& cell = cells[tile];
    cell.moves = 0;
    cell.even = cell.drift == 0;
    if (cell.cost == 0) {
        return;
    }
    std::array<int, steps.size()> around{};
    for (std::size_t way = 0; way < steps.size(); ++way) {
        const Cell beside = cells.value_or(tile + steps[way], {});
        around[way] = beside.cost;
        cell.even = cell.even && beside.drift == 0;
    }
    for (std::size_t way = 0; way < steps.size(); ++way) {
        const bool cuts_corner = way % 2 == 1 && (around[way - 1] == 0 || around[(way + 1) % 8] == 0);
        if (around[way] != 0 && !cuts_corner) {
            cell.moves |= static_cast<std::uint8_t>(1U << way);
        }
        cell.even = cell.even && (around[way] == 0 || around[way] == cell.cost);
    }
}

template <class Accept>
std::optional<Tile> nearest_where(const TileMap<Cell>& cells, Vec2 point, int size, int reach,
                                  Accept accept) {
    const Tile middle = tile_at(point, size);
    if (accept(middle)) {
        return middle;
    }
    Lowest<std::optional<Tile>> nearest;
    for (const Tile tile : on_map(cells, tiles_round(middle, reach))) {
        if (const float gap = length_squared(centre_of(tile, size) - point);
            gap < nearest.score && accept(tile)) {
            nearest.offer(tile, gap);
        }
    }
    return nearest.thing;
}

} // namespace

Grid::Grid(TileMap<std::uint8_t> costs, const TileMap<Drift>& drifts)
    : costs_(std::move(costs)), drifts_(drifts.width() > 0 ? drifts : TileMap<Drift>(width(), height())) {
    for (int size = 1; size <= largest_hull; ++size) {
        layers_[size - 1].cells = TileMap<Cell>(width(), height());
        survey(size, {{0, 0}, {width() - 1, height() - 1}});
        label(layers_[size - 1]);
    }
}

void Grid::set_costs(std::span<const Change> changes) {
    bool walled = false;
    for (const auto& [tile, cost, new_drift] : changes) {
        if (!costs_.contains(tile) || (costs_[tile] == cost && drifts_[tile] == new_drift)) {
            continue;
        }
        costs_[tile] = cost;
        drifts_[tile] = new_drift;
        ++revision_;
        walled = walled || cost == 0;
        for (int size = 1; size <= largest_hull; ++size) {
            Layer& layer = layers_[size - 1];
            const TileBlock changed = on_map(layer.cells, {tile - Tile{size - 1, size - 1}, tile});
            survey(size, changed);
            if (!walled) {
                for (const Tile opened : changed) {
                    join(layer, opened);
                }
            }
        }
    }
    if (walled) { // a new wall may split a region anywhere
        std::ranges::for_each(layers_, label);
    }
}

bool Grid::connected(Tile from, Tile to, int size) const {
    const TileMap<int>& regions = layers_[size - 1].regions;
    const int region = regions.value_or(from, no_region);
    return region != no_region && region == regions.value_or(to, no_region);
}

std::optional<Tile> Grid::nearest_fit(Vec2 point, int size, int reach) const {
    return nearest_where(cells(size), point, size, reach, [&](Tile tile) { return fits(tile, size); });
}

std::optional<Tile> Grid::nearest_connected(Tile from, Vec2 point, int size, int reach) const {
    return nearest_where(cells(size), point, size, reach,
                         [&](Tile tile) { return connected(from, tile, size); });
}

void Grid::survey(int size, TileBlock block) {
    TileMap<Cell>& layer = layers_[size - 1].cells;
    for (const Tile tile : block) {
        layer[tile].cost = cost_under(costs_, tile, size);
        layer[tile].drift = drift(tile + Tile{size / 2, size / 2});
    }
    for (const Tile tile : on_map(layer, {block.first - Tile{1, 1}, block.last + Tile{1, 1}})) {
        link(layer, tile);
    }
}

void Grid::label(Layer& layer) {
    layer.regions = TileMap<int>(layer.cells.width(), layer.cells.height(), no_region);
    layer.next_region = 0;
    layer.cells.for_each_tile([&](Tile tile) { join(layer, tile); });
}

// Floods from the tile with the oldest region beside it, or else with a new one. With no corner cutting, a
// diagonal step joins nothing that two straight ones do not.
void Grid::join(Layer& layer, Tile opened) {
    if (layer.cells[opened].cost == 0 || layer.regions[opened] != no_region) {
        return;
    }
    int region = layer.next_region++;
    for (const Tile side : sides) {
        region = std::min(region, layer.regions.value_or(opened + side, no_region));
    }
    layer.regions[opened] = region;
    for (std::vector<Tile> edge{opened}; !edge.empty();) {
        const Tile tile = edge.back();
        edge.pop_back();
        for (const Tile side : sides) {
            if (layer.cells.value_or(tile + side, {}).cost != 0 &&
                std::exchange(layer.regions[tile + side], region) != region) {
                edge.push_back(tile + side);
            }
        }
    }
}

} // namespace ib::nav
