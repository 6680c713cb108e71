#pragma once

#include "base/protocol/frame.hpp"
#include "content/levels/level.hpp"

namespace ib::client {

/// Walks through a level's hints, each giving way once the player has done what it teaches.
class HintTrack {
public:
    explicit HintTrack(std::vector<Hint> hints = {}) : hints_(std::move(hints)) {}

    /// Call once a tick.
    void advance(const Frame& frame, Seat seat);

    bool empty() const { return hints_.empty(); }
    /// Null once there are no more.
    const Hint* current() const { return next_ < hints_.size() ? &hints_[next_] : nullptr; }
    /// The current hint has been followed, and is on its way out.
    bool followed() const { return leaving_.has_value(); }
    bool waits_for(HintGoal lesson) const {
        return current() != nullptr && current()->until == lesson && !followed();
    }
    /// From 0 to 1.
    float opacity() const;

private:
    bool learnt(HintGoal lesson, const Frame& frame, Seat seat);

    std::vector<Hint> hints_;
    std::size_t next_ = 0;
    Ticks shown_ = 0;
    Ticks driven_ = 0;
    std::optional<Ticks> leaving_;
};

} // namespace ib::client
