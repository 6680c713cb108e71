#pragma once

#include "rules/sim/world.hpp"

#include <string_view>

// Each of these may move every tank, prop or pick-up in memory.

namespace ib::sim {

void spawn_player(World& world);
void spawn_base(World& world);
/// With its parts, if it has any.
void spawn_enemy(World& world, const EnemyPlacement& placement);
/// Makes a boss its next phase, at full health and with that phase's parts.
void begin_next_phase(World& world, Id boss);

/// A kind that the rules do not know, such as an empty name, makes nothing.
void spawn_prop(World& world, std::string_view kind, Vec2 position, const Tank* wreck_of = nullptr);
void spawn_pickup(World& world, std::string_view kind, Vec2 position);

/// Where the centre of that tank starts.
Vec2 start_of(const EnemyPlacement& placement);

} // namespace ib::sim
