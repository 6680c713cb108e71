#include "rules/nav/grid.hpp"

#include <algorithm>
#include <utility>

namespace ib::nav {
namespace {

constexpr int no_patch = -1;
constexpr std::array<Tile, 4> sides{steps[0], steps[2], steps[4], steps[6]};

/// Visits the part of a rectangle that is on the map.
template <class Map, class Visit>
void for_each_between(const Map& map, Tile first, Tile last, Visit visit) {
    for (int y = std::max(first.y, 0); y <= std::min(last.y, map.height() - 1); ++y) {
        for (int x = std::max(first.x, 0); x <= std::min(last.x, map.width() - 1); ++x) {
            visit(Tile{x, y});
        }
    }
}

std::uint8_t cost_under(const TileMap<std::uint8_t>& costs, Tile corner, int size) {
    int dearest = 0;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const int cost = costs.value_or(corner + Tile{x, y}, 0);
            if (cost == 0) {
                return 0;
            }
            dearest = std::max(dearest, cost);
        }
    }
    return static_cast<std::uint8_t>(std::min(dearest, highest_cost));
}

void link(TileMap<Cell>& cells, Tile tile) {
    Cell& cell = cells[tile];
    cell.moves = 0;
    cell.even = true;
    if (cell.cost == 0) {
        return;
    }
    std::array<int, steps.size()> around{};
    for (std::size_t way = 0; way < steps.size(); ++way) {
        around[way] = cells.value_or(tile + steps[way], {}).cost;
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
    std::optional<Tile> best;
    float best_gap = 0;
    for_each_between(cells, middle - Tile{reach, reach}, middle + Tile{reach, reach}, [&](Tile tile) {
        const float gap = length_squared(centre_of(tile, size) - point);
        if ((!best || gap < best_gap) && accept(tile)) {
            best = tile;
            best_gap = gap;
        }
    });
    return best;
}

} // namespace

Grid::Grid(TileMap<std::uint8_t> costs) : costs_(std::move(costs)) {
    for (int size = 1; size <= largest_hull; ++size) {
        layers_[size - 1].cells = TileMap<Cell>(width(), height());
        survey(size, {0, 0}, {width() - 1, height() - 1});
        label(layers_[size - 1]);
    }
}

void Grid::set_cost(Tile tile, std::uint8_t cost) {
    if (costs_.value_or(tile, cost) == cost) {
        return;
    }
    costs_[tile] = cost;
    ++revision_;
    for (int size = 1; size <= largest_hull; ++size) {
        Layer& layer = layers_[size - 1];
        const Tile first = tile - Tile{size - 1, size - 1};
        survey(size, first, tile);
        if (cost == 0) {
            label(layer); // a new wall may split a region anywhere
        } else {
            for_each_between(costs_, first, tile, [&](Tile opened) { join(layer, opened); });
        }
    }
}

bool Grid::connected(Tile from, Tile to, int size) const {
    const Layer& layer = layers_[size - 1];
    const int one = layer.patches.value_or(from, no_patch);
    const int other = layer.patches.value_or(to, no_patch);
    return one != no_patch && other != no_patch && layer.region_of_patch[one] == layer.region_of_patch[other];
}

std::optional<Tile> Grid::nearest_fit(Vec2 point, int size, int reach) const {
    return nearest_where(cells(size), point, size, reach, [&](Tile tile) { return fits(tile, size); });
}

std::optional<Tile> Grid::nearest_connected(Tile from, Vec2 point, int size, int reach) const {
    return nearest_where(cells(size), point, size, reach,
                         [&](Tile tile) { return connected(from, tile, size); });
}

void Grid::survey(int size, Tile first, Tile last) {
    TileMap<Cell>& layer = layers_[size - 1].cells;
    for_each_between(costs_, first, last,
                     [&](Tile tile) { layer[tile].cost = cost_under(costs_, tile, size); });
    for_each_between(costs_, first - Tile{1, 1}, last + Tile{1, 1}, [&](Tile tile) { link(layer, tile); });
}

// With no corner cutting, a diagonal step joins nothing that two straight ones do not.
void Grid::label(Layer& layer) {
    layer.patches = TileMap<int>(layer.cells.width(), layer.cells.height(), no_patch);
    layer.region_of_patch.clear();
    std::vector<Tile> edge;
    layer.cells.for_each_tile([&](Tile seed) {
        const auto patch = static_cast<int>(layer.region_of_patch.size());
        const auto claim = [&](Tile tile) {
            if (layer.cells.value_or(tile, {}).cost != 0 && layer.patches[tile] == no_patch) {
                layer.patches[tile] = patch;
                edge.push_back(tile);
            }
        };
        claim(seed);
        if (!edge.empty()) {
            layer.region_of_patch.push_back(patch);
        }
        while (!edge.empty()) {
            const Tile tile = edge.back();
            edge.pop_back();
            for (const Tile side : sides) {
                claim(tile + side);
            }
        }
    });
}

void Grid::join(Layer& layer, Tile opened) {
    if (layer.cells[opened].cost == 0 || layer.patches[opened] != no_patch) {
        return;
    }
    std::vector<int>& regions = layer.region_of_patch;
    int& own = layer.patches[opened];
    for (const Tile side : sides) {
        const int neighbour = layer.patches.value_or(opened + side, no_patch);
        if (own == no_patch) {
            own = neighbour;
        } else if (neighbour != no_patch && regions[neighbour] != regions[own]) {
            const int absorbed = regions[neighbour];
            const int kept = regions[own];
            std::replace(regions.begin(), regions.end(), absorbed, kept);
        }
    }
    if (own == no_patch) {
        own = static_cast<int>(regions.size());
        regions.push_back(own);
    }
}

} // namespace ib::nav
