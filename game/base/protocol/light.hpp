#pragma once

#include "base/core/angle.hpp"
#include "base/core/id.hpp"
#include "base/core/names.hpp"
#include "base/protocol/terms.hpp"

namespace ib {

/// In tiles.
inline constexpr float farthest_light = 32;

/// Where a light comes from, which gives it its colour.
enum class Shine : std::uint8_t {
    eyesight, ///< no light at all, but the ground that is near enough to be made out
    lamp,     ///< a tank's or a prop's
    round,    ///< a missile's motor or a flare
    fire,     ///< a muzzle flash, a blast or a burning wreck
};
constexpr auto names_of(Shine /*tag*/) {
    return name_list("eyesight", "lamp", "round", "fire");
}

struct LightState {
    Shine shine = Shine::lamp;
    Team team = Team::neutral;
    Id bearer = Id::none; ///< a tank, a prop or a round
    Vec2 position;
    float reach = 0;
    Degrees heading = 0;
    Degrees cone = 360; ///< its whole width

    /// Whether it falls on any part of a disc. `walls.clear_between(a, b)` says what casts a shadow.
    template <class Walls>
    bool falls_on(const Walls& walls, Vec2 centre, float radius = 0) const {
        if (distance(position, centre) > reach + radius) {
            return false;
        }
        const Degrees off_line = cone < 360 ? turn_between(heading, bearing(position, centre)) : 0;
        const Vec2 edge = direction(heading + (off_line < 0 ? -cone : cone) / 2) * reach;
        const bool in_cone =
            2 * std::abs(off_line) <= cone ||
            distance(centre, nearest_on_segment(centre, position, position + edge)) <= radius;
        return in_cone && walls.clear_between(position, centre);
    }
};

} // namespace ib
