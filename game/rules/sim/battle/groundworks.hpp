#pragma once

#include "rules/sim/world.hpp"

// Terrain that is laid in mid-battle.

namespace ib::sim {

/// Marks out the terrain and starts its countdown, or lays it now if it has no warning. `lay` must outlive
/// the wait.
void begin_groundwork(World& world, const then::Lay& lay);

/// Lays the terrain whose countdown is over. Tanks and pick-ups that a wall would bury are moved to the
/// nearest ground, and props and mines are lost. Nothing is laid under a tank that cannot be moved.
void finish_groundworks(World& world);

} // namespace ib::sim
