#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Moves every shell on by one tick: ricochets, hits, and missiles and mines shot on the way.
void move_shells(World& world);

} // namespace ib::sim
