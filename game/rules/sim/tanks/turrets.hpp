#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Turns each turret towards its command's aim or, given none, eases it onto the lock.
void turn_turrets(World& world);

} // namespace ib::sim
