#pragma once

#include "client/view/actors/tank_memory.hpp"
#include "client/view/effects/bursts.hpp"

namespace ib::view {

/// The camera's jolts. They are measured in tiles, so they are the same at any resolution.
class Shake {
public:
    /// One push, which springs back.
    void kick(Vec2 push) { kick_ = limited(kick_ + push, 0.2F); }
    /// `amount` is from 0 to 1. Small amounts are barely felt, and they add up.
    void rumble(float amount) { unrest_ = std::min(1.0F, std::max(unrest_, amount) + amount / 4); }

    /// Call once a tick, before that tick's jolts.
    void advance() {
        last_kick_ = kick_;
        kick_ = kick_ * 0.74F;
        unrest_ = std::max(0.0F, unrest_ - 2.0F * tick_seconds);
    }

    Vec2 offset(Moment now, float blend) const {
        const auto time = static_cast<float>(std::fmod(now, 1024) * 26);
        const Vec2 tremor{noise({time, 0}, 1) - 0.5F, noise({time, 0}, 2) - 0.5F};
        return mix(last_kick_, kick_, blend) + tremor * (0.62F * unrest_ * unrest_);
    }

private:
    Vec2 kick_;
    Vec2 last_kick_;
    float unrest_ = 0;
};

/// Turns what a frame reports into effects.
struct Reactions {
    const Bursts& bursts;
    const Looks& looks;
    const SignalColours& signals;
    TankMemory& tanks;
    Shake& shake;
    std::vector<DelayedBlast>& delayed_blasts;
    const Frame& before; ///< the last tick's
    const Frame& frame;
    std::span<const SeatLook> seats; ///< empty for one player
    Rect nearby;                     ///< nothing further off than this leaves dust or smoke

    void to_event(const Event& event) const;
    /// What goes on from tick to tick: dust, tracks, smoke and flames.
    void to_state() const;
    /// By day, even a tank that cannot be seen leaves tracks and dust. `whole` is the frame with those in it.
    void to_hidden_tanks(const Frame& whole) const;

private:
    void to_shot(const Event& event) const;
    void to_flak(const Event& event) const;
    void to_wall_hit(const Event& event) const;
    void to_tank_hit(const Event& event) const;
    void to_destruction(const Event& event) const;
    void to_new_ground(const Event& event) const;
    void to_revival(const Event& event) const;
    /// Its owner's, if one of several players did it or bore it. Otherwise its side's.
    Colour colour_of(const Event& event) const;
    /// Whether that is the tank of a player who has the camera alone, and so feels its jolts.
    bool rides_in(Id tank) const { return seats.empty() && tank == frame.player(0).id; }
    /// Felt less with distance from the nearest player.
    void rumble(Vec2 at, float amount) const;

    void set_off_due_blasts() const;
    void to_driving(const TankState& tank) const;
    void to_prop(const PropState& prop) const;
    /// True on about `rate` ticks a second, and fewer at lower quality.
    bool now_and_then(float rate) const;
    void smoulder(Vec2 at, float size, float darkness) const;
};

} // namespace ib::view
