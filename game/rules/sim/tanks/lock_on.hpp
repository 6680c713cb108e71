#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// The other side's tanks between two distances, walls or not, nearest first.
std::vector<Id> hostiles_within(const World& world, const Tank& tank, float nearest, float farthest);

/// What `tank` can lock on to, nearest first.
std::vector<Id> lock_candidates(const World& world, const Tank& tank);

/// What a missile launched now would home on: the lock, or else the hostile nearest `aim`. Null for none.
const Tank* missile_target(const World& world, const Tank& tank, Vec2 aim);

/// Acts on lock and unlock presses.
void press_locks(World& world);

/// Drops each lock whose target has died or left its range.
void drop_stale_locks(World& world);

} // namespace ib::sim
