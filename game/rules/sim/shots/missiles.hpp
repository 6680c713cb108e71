#pragma once

#include "rules/sim/shots/sight.hpp"
#include "rules/sim/world.hpp"

namespace ib::sim {

/// How one tick of a missile's flight ended.
struct MissileStep {
    Vec2 from;
    std::optional<Obstacle> obstacle;
    bool fooled = false;    ///< a flare or a jammer has just taken its target from it
    bool burnt_out = false; ///< at the end of its life, or on a flare
};

/// Flies a missile for one tick and leaves the world alone. Its target is taken to have kept its
/// velocity for `ahead` beyond the world's present: 0 in the battle, and more and more in a preview.
MissileStep step_missile(const World& world, Missile& missile, Seconds ahead);

/// Moves every missile on by one tick, and lets it strike.
void move_missiles(World& world);

} // namespace ib::sim
