#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Living enemies and those about to land. A boss's parts are not counted.
int enemies_left(const World& world);

/// Shows where one tank will land, and starts its countdown. `enemy` must outlive the tank.
void call_in(World& world, const EnemyPlacement& enemy);

/// Announces a wave, and calls in its tanks. `wave` must outlive them.
void call_wave(World& world, const Wave& wave);

/// Calls the level's next wave when it is due, and lands each tank whose countdown is over.
void bring_reinforcements(World& world);

} // namespace ib::sim
