#pragma once

#include "rules/nav/grid.hpp"

namespace ib::nav {

/// A round hull, and the side of the square of tiles that it needs.
struct Hull {
    float radius = 0;
    int size = 1;
};

/// Whether a hull can drive straight from one point to another without brushing a wall, and without its
/// centre crossing ground that costs more than `dearest`. It may drive along or away from a wall that it
/// already touches.
bool clear_way(const Grid& grid, Hull hull, Vec2 from, Vec2 to, int dearest = highest_cost);

} // namespace ib::nav
