#pragma once

#include "rules/sim/world.hpp"

// Finding a tank somewhere to stand.

namespace ib::sim {

/// Moves it to the nearest free place that it could drive straight to from `from`. False if there is none.
bool move_to_free_place(World& world, Tank& tank, Vec2 from);

/// Lifts it to that tile, or to the nearest free place.
void set_down(World& world, Tank& tank, Tile tile);

/// For a tank that has just been given its body: breaks the walls under it that can break, and frees it of
/// any others.
void land(World& world, Tank& tank);

/// Box2D would part them through a wall, and two on the very same spot not at all.
void push_aside_those_under(World& world, const Tank& arrival);

/// If it is sunk in a wall, moves it to the nearest place where it has room. False if there is none within
/// `farthest_ground` tiles: a tank that a level has buried so deep stays there, and `check` reports it.
bool free_if_wedged(World& world, Tank& tank, int farthest_ground = 8);

} // namespace ib::sim
