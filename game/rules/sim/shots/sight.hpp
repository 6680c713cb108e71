#pragma once

#include "rules/sim/world.hpp"

// What a shot would meet. The shots themselves, their previews and the minds all ask here.

namespace ib::sim {

/// The first thing in a round's way: a wall, or else the tank or prop that `body` names.
struct Obstacle {
    Vec2 point; ///< where the round's centre stops
    float fraction = 0;
    std::optional<WallHit> wall;
    Id body = Id::none;
};

/// The share of a segment covered before it comes within `radius` of `centre`; 0 if it starts there.
std::optional<float> reaches_disc(Vec2 from, Vec2 to, Vec2 centre, float radius);

/// False if a wall parts a round from the hull that its girth would reach.
bool touches(const World& world, Vec2 round, Vec2 centre, float radius);

/// Rounds of this weapon from this tank.
Origin origin_of(const Tank& tank, const Weapon& weapon);

/// Where a round appears: past the hull, or short of any wall that the barrel is pressed against.
Vec2 muzzle_of(const World& world, const Tank& tank, Vec2 position, Degrees heading);

/// Sweeps a round along a segment, passing through `ignored`. Shells stop on friends; missiles fly past them.
std::optional<Obstacle> sweep(const World& world, const Origin& origin, Vec2 from, Vec2 to,
                              Id ignored = Id::none);

/// True if a shell ricochets from this obstacle, rather than ending on it.
bool glances_off(const World& world, const Obstacle& obstacle, int bounces_left);

struct ShellPath {
    std::vector<Vec2> points; ///< the muzzle, each bounce, and the end
    Id body = Id::none;       ///< the tank or prop that it ends on
    std::optional<Tile> wall; ///< or the wall
};

/// The whole flight of a shell fired now along `heading`, if nothing else moves.
ShellPath trace_shell(const World& world, const Tank& tank, const Weapon& weapon, Degrees heading);

/// True if a tank of the shooter's own side stands on the straight line to `point`.
bool friend_in_the_way(const World& world, const Tank& shooter, Vec2 point);

/// Where to aim a straight shot to meet a target that keeps its velocity. If it cannot be caught, the target.
Vec2 intercept_point(Vec2 from, float shot_speed, Vec2 target, Vec2 target_velocity);

} // namespace ib::sim
