#pragma once

#include "rules/sim/shots/defences.hpp"
#include "rules/sim/shots/sight.hpp"
#include "rules/sim/world.hpp"

namespace ib::sim {

// Each of these moves every round of its kind on by one tick, and lets it strike.
void move_shells(World& world);
void move_missiles(World& world);
void move_lobs(World& world);
void watch_mines(World& world);
void move_flares(World& world);

/// Whether a jammer with that reach takes a hostile missile's target from it. A reach of 0 is no jammer.
inline bool jams(Vec2 jammer, float reach, Vec2 missile) {
    return reach > 0 && distance(jammer, missile) <= reach;
}

/// How one tick of a missile's flight ended.
struct MissileStep {
    Vec2 from;
    std::optional<Obstacle> obstacle;
    bool fooled = false;          ///< a flare or a jammer has just taken its target from it
    bool burnt_out = false;       ///< at the end of its life, or on a flare
    std::optional<Parry> parry;   ///< if so, it has not moved
    const Relay* relay = nullptr; ///< that it has just come to
};

/// Flies a missile for one tick and leaves the world alone. Its target is taken to have kept its
/// velocity for `ahead` beyond the world's present: 0 in the battle, and more and more in a preview.
MissileStep step_missile(const World& world, Missile& missile, Seconds ahead);

} // namespace ib::sim
