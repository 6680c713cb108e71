#pragma once

#include "rules/sim/world.hpp"

// The one place where triggers fire, be they a level's own or its gates, waves and hints.

namespace ib::sim {

/// Fires those that are due, in the script's order. None fires twice in a tick, so a tick always ends.
void run_triggers(World& world);

/// The same for gates alone, which open in the midst of a tick: the next shot may already pass.
void run_gates(World& world);

} // namespace ib::sim
