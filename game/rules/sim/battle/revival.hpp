#pragma once

#include "rules/sim/world.hpp"

// How players who are down, or shut out, come back into a battle of several seats.
namespace ib::sim {

/// Gives a player who is down a tank again, at the wreck. `helper` may be none.
void revive(World& world, Tank& player, Id helper);

/// Moves each wreck to where a friend can stay beside it, and brings back those where one has.
void tend_wrecks(World& world);

} // namespace ib::sim
