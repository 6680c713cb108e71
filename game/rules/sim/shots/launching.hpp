#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Where a tank stands and points as it fires. A preview asks about a pose that it has yet to take.
struct Pose {
    Vec2 position;
    Degrees turret = 0;
    Vec2 aim;
    Id target = Id::none; ///< what its missiles home on
};

/// The friend whose lock a missile launched now would take. Null if the tank has its own, or would take none.
const Tank* spotter_for(const World& world, const Tank& tank);

Pose pose_of(const World& world, const Tank& tank);

// `index` is the round's place in its salvo, from 0.

/// The missile as it leaves the muzzle, with no id yet.
Missile make_missile(const World& world, const Tank& tank, const Weapon& weapon, const Pose& pose, int index,
                     Random& variation);
/// It comes down on the aim point or, with a lock, where the target will be.
Trajectory make_lob(const World& world, const Tank& tank, const Weapon& weapon, const Pose& pose, int index);

/// Puts one round of any kind into the world. `weapon` must outlive the round.
void launch(World& world, Tank& tank, const Weapon& weapon, int index);

} // namespace ib::sim
