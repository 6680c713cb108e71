#pragma once

#include "client/view/draw_pass.hpp"

#include <unordered_map>

namespace ib::view {

/// What one frame cannot say of a tank or a wreck: what has lately happened to it.
struct TankPast {
    Moment first_seen = long_ago;
    Moment last_seen = 0;
    Moment arrived = long_ago;
    Moment fired = long_ago;
    Moment hit = long_ago;
    Moment locked = long_ago;
    Moment took_lock = long_ago; ///< a player's, on whatever it was
    Moment fell = long_ago;
    Moment mark_changed = long_ago;
    Moment shutters_moved = long_ago;
    Degrees hit_heading = 0;
    FlashLimiter hit_flash;
    FlashLimiter muzzle_light;
    Mark mark = Mark::none;
    float power = 1; ///< below 1 it is dim: a boss that has yet to wake

    float trailing_health = 0; ///< follows health down, to show what a hit took
    float tread_travel = 0;    ///< the share of a link that the treads have moved on
    Vec2 last_track;

    // Whether another player stands where a player's badge, or armour, would be shown.
    bool crowded_above = false;
    bool crowded_below = false;
};

class TankMemory {
public:
    /// Call once a tick, before reacting to its events.
    void advance(const Frame& frame, Moment now);

    TankPast& of(Id id) { return pasts_[id]; }
    const TankPast& of(Id id) const;

private:
    std::unordered_map<Id, TankPast> pasts_;
    TankPast uneventful_;
};

} // namespace ib::view
