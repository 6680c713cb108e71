#pragma once

#include "rules/nav/grid.hpp"

#include <initializer_list>
#include <string_view>

namespace ib::test {

/// `#` is a wall, `.` is plain ground, and a digit is ground of that cost.
inline nav::Grid drawn_grid(std::initializer_list<std::string_view> rows) {
    TileMap<std::uint8_t> costs(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()), 1);
    costs.for_each_tile([&](Tile tile) {
        const char letter = rows.begin()[tile.y][tile.x];
        if (letter != '.') {
            costs[tile] = static_cast<std::uint8_t>(letter == '#' ? 0 : letter - '0');
        }
    });
    return nav::Grid(costs);
}

} // namespace ib::test
