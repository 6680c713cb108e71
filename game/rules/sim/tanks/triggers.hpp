#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Reloads, winds up and fires every weapon, as each tank's command asks.
void work_triggers(World& world);

} // namespace ib::sim
