#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Reads back where the physics step left each prop, slows it, and crushes any that a tank has pinned.
void settle_props(World& world);

/// Marks broken props spent when their fuses run out, and sets off their blasts.
void burn_fuses(World& world);

} // namespace ib::sim
