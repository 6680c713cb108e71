#pragma once

#include "rules/sim/world.hpp"

// What terrain does to the things on it. Tanks and props are carried by their own traction, and need nothing
// here.

namespace ib::sim {

/// Until a wall stops them.
void carry_mines(World& world);

/// Ground that hurts harms each tank whose centre is on it, breaks props and sets off mines.
void suffer_the_ground(World& world);

} // namespace ib::sim
