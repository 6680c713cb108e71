#pragma once

#include "rules/sim/world.hpp"

#include <string_view>

// How things enter a battle. Each of these may move every tank, prop or pick-up in memory.

namespace ib::sim {

/// Makes a boss its next phase, at full health and with that phase's parts.
void begin_next_phase(World& world, Id boss);
/// Puts back each part whose stump's time is up.
void regrow_parts(World& world);

/// A kind that the rules do not know, such as an empty name, makes nothing.
void spawn_prop(World& world, std::string_view kind, Vec2 position, const Tank* wreck_of = nullptr);
/// A prop of the level's, which may be a relay.
void place_prop(World& world, const Placement& prop);
void spawn_pickup(World& world, std::string_view kind, Vec2 position);

/// Where the centre of that tank starts.
Vec2 start_of(const EnemyPlacement& placement);

/// Living enemies and those about to land. A boss's parts are not counted.
int enemies_left(const World& world);

/// Shows where one tank will land, and starts its countdown. `enemy` must outlive the tank.
void call_in(World& world, const EnemyPlacement& enemy);

/// Announces a wave, and calls in its tanks. `wave` must outlive them.
void call_wave(World& world, const Wave& wave);

/// Calls the level's next wave when it is due, and lands each tank whose countdown is over.
void bring_reinforcements(World& world);

} // namespace ib::sim
