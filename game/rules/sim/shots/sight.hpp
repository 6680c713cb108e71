#pragma once

#include "rules/sim/world.hpp"

// What a shot would meet. The shots themselves, their previews, the minds and the bot all ask here.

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
Vec2 muzzle_of(const Rules& rules, const Terrain& terrain, Vec2 centre, float radius, Degrees heading);
inline Vec2 muzzle_of(const World& world, const Tank& tank, Vec2 position, Degrees heading) {
    return muzzle_of(world.rules, world.terrain, position, tank.radius(), heading);
}

/// Sweeps a round along a segment, passing through `ignored`. Shells stop on friends; missiles fly past them.
std::optional<Obstacle> sweep(const World& world, const Origin& origin, Vec2 from, Vec2 to,
                              Id ignored = Id::none);

/// The face of a wall, taken as endless. A shell aimed at a thing's image bounces from it onto the thing.
struct Mirror {
    bool upright = false; ///< the line is x = `at`; otherwise y = `at`
    float at = 0;

    static Mirror of(const WallHit& wall) {
        return {wall.normal.x != 0, std::round(wall.normal.x != 0 ? wall.point.x : wall.point.y)};
    }

    float distance_to(Vec2 point) const { return std::abs((upright ? point.x : point.y) - at); }
    Vec2 image_of(Vec2 point) const {
        return upright ? Vec2{2 * at - point.x, point.y} : Vec2{point.x, 2 * at - point.y};
    }
    /// Where a shot from `from` at the image of `to` meets it. Both must be on the same side.
    Vec2 bounce_point(Vec2 from, Vec2 to) const {
        const float both_sides = distance_to(from) + distance_to(to);
        return both_sides > 0 ? mix(from, image_of(to), distance_to(from) / both_sides) : from;
    }

    friend bool operator==(Mirror, Mirror) = default;
};

struct ShellPath {
    std::vector<Vec2> points; ///< the muzzle, each bounce, and the end
    Id body = Id::none;       ///< the tank or prop that it ends on
};

/// The whole flight of a shell fired now along `heading`, if nothing else moves.
ShellPath trace_shell(const World& world, const Tank& tank, const Weapon& weapon, Degrees heading);

/// True if a tank of the shooter's own side stands on the straight line to `point`.
bool friend_in_the_way(const World& world, const Tank& shooter, Vec2 point);

/// Where to aim a straight shot to meet a target that keeps its velocity. If it cannot be caught, the target.
Vec2 intercept_point(Vec2 from, float shot_speed, Vec2 target, Vec2 target_velocity);

} // namespace ib::sim
