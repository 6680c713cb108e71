#pragma once

#include "base/core/tile.hpp"

#include <limits>
#include <optional>

namespace ib {

struct WallHit {
    Tile tile;
    Vec2 point;         ///< a hair's breadth outside the wall, so that a new ray can start there
    Vec2 normal;        ///< out of the wall
    float fraction = 0; ///< of the ray's length

    /// What is left of a ray's `travel` once it has bounced here.
    Vec2 rebound(Vec2 travel) const { return reflected(travel * (1 - fraction), normal); }
};

/// A ray's progress across the grid lines of one axis.
struct AxisWalk {
    AxisWalk(float start, float travel) : step(travel < 0 ? -1 : 1) {
        if (travel != 0) {
            const float inside = start - std::floor(start);
            next = (travel < 0 ? inside : 1 - inside) / std::abs(travel);
            stride = 1 / std::abs(travel);
        }
    }

    int step;
    float next = std::numeric_limits<float>::infinity(); ///< the fraction of the ray at the next line
    float stride = 0;
};

/// The nearest point to `point` that is clearly inside `tile`.
inline Vec2 kept_inside(Tile tile, Vec2 point) {
    constexpr float hair = 0.002F; // tiles; well above a float's step at the far side of the largest map
    const Vec2 corner = corner_of(tile);
    return {std::clamp(point.x, corner.x + hair, corner.x + 1 - hair),
            std::clamp(point.y, corner.y + hair, corner.y + 1 - hair)};
}

/// The first tile between two points for which `stops(tile)` is true.
template <class Stops>
std::optional<WallHit> cast_ray(Vec2 from, Vec2 to, Stops stops) {
    const Vec2 travel = to - from;
    Tile tile = tile_at(from);
    if (stops(tile)) {
        return WallHit{.tile = tile, .point = from, .normal = -normalized(travel)};
    }
    AxisWalk across(from.x, travel.x);
    AxisWalk down(from.y, travel.y);
    // The end is tested as a tile too: rounding must not leave it just inside a wall.
    const Tile last = tile_at(to);
    while (tile != last) {
        const bool sideways = tile.y == last.y || (tile.x != last.x && across.next <= down.next);
        AxisWalk& walk = sideways ? across : down;
        const Tile step = sideways ? Tile{walk.step, 0} : Tile{0, walk.step};
        if (stops(tile + step)) {
            const float fraction = std::min(walk.next, 1.0F);
            return WallHit{.tile = tile + step,
                           .point = kept_inside(tile, from + travel * fraction),
                           .normal = -corner_of(step),
                           .fraction = fraction};
        }
        tile = tile + step;
        walk.next += walk.stride;
    }
    return std::nullopt;
}

} // namespace ib
