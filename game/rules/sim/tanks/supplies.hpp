#pragma once

#include "rules/sim/world.hpp"

// What makes a tank better off: pick-ups and repairs.

namespace ib::sim {

/// Up to its full health. It brings nobody back.
void heal(World& world, Tank& tank, int amount);

/// Players take what they are touching. A repair kit waits until it is needed.
void collect_pickups(World& world);

/// Repair tanks work on their worst-hurt friend.
void repair_friends(World& world);

/// Runs down shields, rapid fire and the mercy after a hit.
void wear_off_effects(World& world);

} // namespace ib::sim
