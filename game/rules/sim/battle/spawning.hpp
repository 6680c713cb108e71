#pragma once

#include "rules/sim/world.hpp"

#include <string_view>

// How things enter a battle. Each of these may move every tank, prop or pick-up in memory.

namespace ib::sim {

/// Where it stands, and to suit its kind.
void give_body(World& world, Tank& tank);

/// Makes a boss its next phase, at full health and with that phase's parts.
void begin_next_phase(World& world, Id boss);
/// Puts back each part whose stump's time is up.
void regrow_parts(World& world);

/// A kind that the rules do not know, such as an empty name, makes nothing.
void spawn_prop(World& world, std::string_view kind, Vec2 position, const Tank* wreck_of = nullptr);
void spawn_pickup(World& world, std::string_view kind, Vec2 position);
/// For those that a level or a trigger names, whose kinds are sure to be known. A prop may be a relay.
void place_prop(World& world, const Placement& prop);
void place_pickup(World& world, const Placement& pickup);

/// Where the centre of that tank starts.
Vec2 start_of(const EnemyPlacement& placement);

/// Living enemies and those about to land. A boss's parts are not counted.
int enemies_left(const World& world);

/// Shows where one tank will land, and starts its countdown. `enemy` must outlive the tank.
void call_in(World& world, const EnemyPlacement& enemy);

/// Counts a wave, and tells the players of it.
void announce_wave(World& world);

/// Lays the terrain and lands the tanks whose countdowns are over.
void bring_reinforcements(World& world);

} // namespace ib::sim
