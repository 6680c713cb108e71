#pragma once

#include "base/core/hasher.hpp"
#include "rules/sim/world.hpp"

namespace ib::sim {

/// Adds all of the world that can change, bit for bit.
void add_state(Hasher& hasher, const World& world);

} // namespace ib::sim
