#pragma once

#include "base/core/random.hpp"
#include "rules/sim/flight/guidance.hpp"

#include <optional>

// A missile in empty air: no walls, no world. The battle, the predicted arc and the benchmark
// all fly with this.

namespace ib::sim {

/// What a missile homes on, as it will be at the end of the tick that is being flown.
struct HomingTarget {
    Vec2 position;
    Vec2 velocity;
    Degrees facing = 0;
    float hit_radius = 0;  ///< passing this near its centre is a hit
    bool waypoint = false; ///< it has no flank to come round
};

struct Flight {
    Homing homing; ///< this missile's own, after variation
    float full_speed = 0;

    Vec2 position;
    Degrees heading = 0;
    float motor_speed = 0; ///< before any slowing near the target
    float speed = 0;
    Degrees turn_rate = 0; ///< over the last tick
    Degrees turned = 0;    ///< in all, whichever way
    Ticks age = 0;

    Seeker seeker;
    bool making_room = false; ///< flying straight, because the target is inside its tightest turn
    int flank = 0;            ///< the side of its target that it has chosen: 1 right, -1 left, 0 not yet
    bool swung = false;       ///< it has come round far enough, and now goes straight in
};

/// Draws this missile's share of the weapon's variation from `random`.
Flight launch_flight(const Weapon& weapon, Vec2 position, Degrees heading, Random& random);

/// The turn rate that it wants this tick. Without a quarry it wants none.
Degrees steer(Flight& flight, const std::optional<HomingTarget>& quarry);

/// Turns, as far as the airframe allows, and moves on by one tick. The wind takes it along, and no law is
/// told of that.
void advance(Flight& flight, Degrees wanted_turn, const std::optional<HomingTarget>& quarry, Vec2 wind = {});

inline void fly(Flight& flight, const std::optional<HomingTarget>& quarry, Vec2 wind = {}) {
    advance(flight, steer(flight, quarry), quarry, wind);
}

/// What a relay does to it: it leaves from there, straight at the next point. The corner counts as turning.
void redirect(Flight& flight, Vec2 relay, Vec2 next);

} // namespace ib::sim
