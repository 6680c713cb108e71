#pragma once

#include "base/core/hasher.hpp"
#include "rules/sim/world.hpp"

namespace ib::sim {

/// Adds the world's share of the hash that replays store. Released replays fix what goes in and its order, so
/// it leaves some state out: teams and kinds, for instance.
void add_state(Hasher& hasher, const World& world);

} // namespace ib::sim
