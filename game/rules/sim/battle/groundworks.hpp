#pragma once

#include "rules/sim/world.hpp"

// Terrain that a wave lays in mid-battle.

namespace ib::sim {

/// Shows where that wave of the level will lay its terrain, if it has any, and starts the countdown.
void begin_groundwork(World& world, std::size_t wave);

/// Lays the terrain whose countdown is over. Tanks and pick-ups that a wall would bury are moved to the
/// nearest ground, and props and mines are lost. Nothing is laid under a tank that cannot be moved.
void finish_groundworks(World& world);

} // namespace ib::sim
