#pragma once

#include "content/kinds/weapon.hpp"

namespace ib::sim {

/// A round in the air under gravity and drag.
struct Trajectory {
    Vec2 position;
    Vec2 velocity;
    float height = 0;
    float climb = 0; ///< tiles a second
    Ticks age = 0;
    Ticks duration = 0;
    Vec2 landing;
};

/// How long a lob of this weapon takes to cover `range`.
Ticks lob_duration(const Weapon& weapon, float range);

/// The launch that lands on `goal`, or as far towards it as the weapon reaches.
Trajectory solve_lob(const Weapon& weapon, Vec2 from, Vec2 goal);

/// Moves on by one tick. True once it has landed.
bool fall(Trajectory& trajectory, const Weapon& weapon);

} // namespace ib::sim
