#pragma once

#include "sim/world.hpp"

namespace ib::sim {

/// Living enemies and those about to land. A boss's parts are not counted.
int enemies_left(const World& world);

/// Shows where a wave will land, and starts its countdown. `wave` must outlive the world.
void call_wave(World& world, const Wave& wave);

/// Calls the level's next wave when it is due, and lands each tank whose countdown is over.
void bring_reinforcements(World& world);

} // namespace ib::sim
