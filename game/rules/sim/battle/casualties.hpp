#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// The one point in the tick at which things die: tanks leave wrecks, bosses change phase, and all
/// that is spent leaves the world.
void clear_casualties(World& world);

} // namespace ib::sim
