#include "rules/sim/flight/ballistics.hpp"

namespace ib::sim {

Ticks lob_duration(const Weapon& weapon, float range) {
    const Seconds travel = weapon.speed > 0 ? std::min(range, weapon.range) / weapon.speed : 0;
    return std::max(1, to_ticks(std::min(weapon.hang_time + travel, weapon.lifetime)));
}

Trajectory solve_lob(const Weapon& weapon, Vec2 from, Vec2 goal) {
    const Vec2 way = limited(goal - from, weapon.range);
    const Ticks duration = lob_duration(weapon, length(way));

    // Drag in proportion to speed makes the flight linear in its launch velocity. So one trial
    // throw, level and at unit speed, tells how far any throw carries and how far it drops.
    Trajectory trial{.velocity = {1, 0}, .duration = duration};
    while (!fall(trial, weapon)) {
    }
    const float carry = trial.position.x;
    return {.position = from,
            .velocity = way / carry,
            .climb = -trial.height / carry,
            .duration = duration,
            .landing = from + way};
}

bool fall(Trajectory& trajectory, const Weapon& weapon) {
    const float kept = 1 - weapon.air_drag * tick_seconds;
    trajectory.velocity = trajectory.velocity * kept;
    trajectory.climb = trajectory.climb * kept - weapon.gravity * tick_seconds;
    trajectory.position += trajectory.velocity * tick_seconds;
    trajectory.height += trajectory.climb * tick_seconds;
    return ++trajectory.age >= trajectory.duration;
}

} // namespace ib::sim
