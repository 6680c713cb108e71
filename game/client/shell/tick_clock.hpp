#pragma once

#include "base/core/ticks.hpp"

#include <algorithm>

namespace ib::client {

/// Deals real time out as whole ticks, whatever the frame rate.
class TickClock {
public:
    /// How many ticks are now due. After a long stall the game slows, rather than leaping ahead unseen.
    Ticks advance(Seconds elapsed, float speed = 1) {
        owed_ += static_cast<double>(std::min(elapsed, longest_frame)) * speed * ticks_per_second;
        const auto due = static_cast<Ticks>(owed_);
        owed_ -= due;
        return due;
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    float blend() const { return static_cast<float>(owed_); }

private:
    static constexpr Seconds longest_frame = 0.25F;

    /// Starts between two ticks, so that frames at 60 a second do not fall now just before one and now just
    /// after.
    double owed_ = 0.5;
};

} // namespace ib::client
