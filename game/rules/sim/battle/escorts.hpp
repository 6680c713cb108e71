#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Where the goal is to bring them to the exit, an escort that has reached it is safe from then on.
void bring_escorts_home(World& world);

} // namespace ib::sim
