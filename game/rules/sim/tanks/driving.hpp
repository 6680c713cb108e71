#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// What a tank's tracks are asked to do.
struct Drive {
    Vec2 throttle;       ///< no longer than 1
    float top_speed = 0; ///< on plain floor, without boost
    bool boosting = false;
    Vec2 carry; ///< the velocity of the ground that they run on
};

/// A tank's velocity after `time` on that ground, if it meets nothing.
inline Vec2 driven_velocity(const TankKind& kind, const TerrainKind& ground, const Drive& drive,
                            Vec2 velocity, Seconds time) {
    const float boost = drive.boosting ? kind.boost.factor : 1;
    Vec2 wanted = drive.throttle * (drive.top_speed * ground.speed * boost);
    if (drive.carry != Vec2{}) { // adding nothing would still turn -0 into 0, and replays hash the bits
        wanted += drive.carry;
    }
    const float traction = kind.acceleration * ground.grip * boost * time;
    // Each axis has its own traction, so pressing into a wall takes none from sliding along it.
    return {std::clamp(wanted.x, velocity.x - traction, velocity.x + traction),
            std::clamp(wanted.y, velocity.y - traction, velocity.y + traction)};
}

/// Turns each hull and sets each body's velocity from its command, for the physics step to act on.
void drive_tanks(World& world);

/// Reads back where the step left every tank, and carries parts along with their boss.
void settle_tanks(World& world);

/// A charging tank strikes whatever it has run into.
void resolve_rams(World& world);

/// True if a charge or boost could begin, or go on winding up, now.
bool can_boost(const Tank& tank);

/// How far a whole charge carries a rammer over plain floor.
float charge_reach(const World& world, const Tank& tank);

} // namespace ib::sim
