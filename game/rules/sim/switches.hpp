#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Presses each switch within reach of a segment. `girth` is the radius of what moves along it.
void press_switches_along(World& world, Vec2 from, Vec2 to, float girth = 0);

/// Players press what they drive over.
void tread_on_switches(World& world);

} // namespace ib::sim
