#pragma once

#include "rules/nav/grid.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

namespace ib::nav {

/// Breadth first, for goals and obstacles that the grid knows nothing of. Gives the way to the first of the
/// `limit` nearest tiles that `will_do(centre, way_there)` accepts, over none whose centre `is_barred`.
/// `way_there()` gives that tile's way. Empty if there is none.
template <class Barred, class Accept>
std::vector<Tile> flood(const Grid& grid, int size, Tile start, std::size_t limit, Barred is_barred,
                        Accept will_do) {
    std::vector<Tile> tiles{start};
    std::vector<std::size_t> parents{0};
    std::set<Tile> seen{start};
    for (std::size_t index = 0; index < std::min(tiles.size(), limit); ++index) {
        const auto way_there = [&] {
            std::vector<Tile> way{tiles[index]};
            for (std::size_t step = index; step != 0; step = parents[step]) {
                way.push_back(tiles[parents[step]]);
            }
            std::ranges::reverse(way);
            return way;
        };
        if (will_do(centre_of(tiles[index], size), way_there)) {
            return way_there();
        }
        for (std::size_t side = 0; side < steps.size(); side += 2) {
            const Tile next = tiles[index] + steps[side];
            if (grid.fits(next, size) && seen.insert(next).second && !is_barred(centre_of(next, size))) {
                tiles.push_back(next);
                parents.push_back(index);
            }
        }
    }
    return {};
}

} // namespace ib::nav
