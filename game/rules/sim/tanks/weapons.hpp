#pragma once

#include "rules/sim/world.hpp"

// What a tank does with its weapons: aiming.cpp locks and turns, and firing.cpp fires.

namespace ib::sim {

/// The other side's tanks that are seen within `reach`, walls or not, nearest first.
std::vector<Id> hostiles_within(const World& world, const Tank& tank, float reach);

inline bool in_lock_range(const BattleTuning& tuning, float range) {
    return range >= tuning.lock_min_range && range <= tuning.lock_max_range;
}

/// What `tank` can lock on to, nearest first.
std::vector<Id> lock_candidates(const World& world, const Tank& tank);

/// Acts on lock and unlock presses.
void press_locks(World& world);

/// Drops each lock whose target has died, left its range or been lost in the dark.
void drop_stale_locks(World& world);

/// Turns each turret towards its command's aim or, given none, eases it onto the lock.
void turn_turrets(World& world);

/// Reloads, winds up and fires every weapon, as each tank's command asks.
void fire_weapons(World& world);

} // namespace ib::sim
