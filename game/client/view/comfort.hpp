#pragma once

#include "client/view/stage.hpp"

// Shake and flashes, and the limits on both.

namespace ib::view {

/// Lets through at most three flashes in any second.
class FlashGate {
public:
    bool admit(Moment now) {
        if (now - last_ < shortest_gap) {
            return false;
        }
        last_ = now;
        return true;
    }

    Moment last() const { return last_; }

private:
    static constexpr Moment shortest_gap = 0.34;

    Moment last_ = long_ago;
};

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

} // namespace ib::view
