#pragma once

#include "client/view/actors/tank_memory.hpp"
#include "client/view/effects/aftershocks.hpp"

namespace ib::view {

/// Turns what a frame reports into effects.
struct Reactions {
    const Bursts& bursts;
    const Signals& signals;
    TankMemory& tanks;
    Shake& shake;
    Aftershocks& aftershocks;
    const Frame& frame;
    Rect nearby; ///< nothing further off than this leaves dust or smoke

    void to_event(const Event& event) const;
    /// What goes on from tick to tick: dust, tracks, smoke and flames.
    void to_state() const;

private:
    void to_shot(const Event& event) const;
    void to_wall_hit(const Event& event) const;
    void to_tank_hit(const Event& event) const;
    void to_destruction(const Event& event) const;
    /// Felt less with distance from the player.
    void rumble(Vec2 at, float amount) const;

    void to_driving(const TankState& tank) const;
    void to_prop(const PropState& prop) const;
    /// True on about `rate` ticks a second, and fewer at lower quality.
    bool now_and_then(float rate) const;
    void smoulder(Vec2 at, float size, float darkness) const;
};

} // namespace ib::view
