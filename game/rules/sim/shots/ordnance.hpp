#pragma once

#include "rules/sim/world.hpp"

// The rounds that need no sweep: lobs, mines and flares. Each call moves them on by one tick.

namespace ib::sim {

void move_lobs(World& world);
void watch_mines(World& world);
void move_flares(World& world);

} // namespace ib::sim
