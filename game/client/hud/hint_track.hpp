#pragma once

#include "base/protocol/frame.hpp"
#include "client/hud/tank_places.hpp"
#include "client/input/prompts.hpp"
#include "content/levels/level.hpp"

namespace ib::client {

/// The hint that is showing. The rules say when each gives way to the next.
class HintTrack {
public:
    explicit HintTrack(std::vector<Hint> hints = {}) : hints_(std::move(hints)) {}

    /// Call once a tick.
    void advance(const Frame& frame) {
        state_ = frame.hint;
        now_ = frame.tick;
    }

    bool empty() const { return hints_.empty(); }
    /// Null once there are no more.
    const Hint* current() const;
    /// The current hint has been followed, and is on its way out.
    bool followed() const { return state_.followed.has_value(); }
    bool waits_for(std::variant<Deed, Trick> lesson) const {
        return current() != nullptr && current()->until == lesson && !followed();
    }
    /// From 0 to 1.
    float opacity() const;
    /// Over `bottom`, in the middle of the screen.
    void draw(ui::Pen& pen, const Prompts& prompts, float bottom, float widest,
              const TankPlaces& under) const;

private:
    std::vector<Hint> hints_;
    HintState state_;
    Ticks now_ = 0;
};

} // namespace ib::client
