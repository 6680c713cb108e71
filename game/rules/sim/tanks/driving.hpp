#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Turns each hull and sets each body's velocity from its command, for the physics step to act on.
void drive_tanks(World& world);

/// Reads back where the step left every tank, and carries parts along with their boss.
void settle_tanks(World& world);

/// A charging tank strikes whatever it has run into.
void resolve_rams(World& world);

/// True if a charge or boost could begin, or go on winding up, now.
bool can_boost(const Tank& tank);

/// How far a whole charge carries a rammer over plain floor.
float charge_reach(const World& world, const Tank& tank);

} // namespace ib::sim
