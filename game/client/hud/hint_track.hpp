#pragma once

#include "base/protocol/frame.hpp"
#include "client/hud/tank_places.hpp"
#include "client/input/prompts.hpp"
#include "client/view/liveries.hpp"
#include "content/levels/level.hpp"

namespace ib::client {

/// A hint in the keys of those seats.
struct HintLine {
    std::vector<ui::Span> spans;
    std::vector<view::SeatLook> seats;
};

/// The hint that is showing. The rules say when each gives way to the next, but they cannot tell a bot from a
/// person, so here one that teaches the bend waits for a person's.
class HintTrack {
public:
    explicit HintTrack(std::vector<Hint> hints = {}) : hints_(std::move(hints)) {}

    /// Call once a tick. `bots` is by seat.
    void advance(const Frame& frame, const std::array<bool, most_seats>& bots);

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
    /// Over `bottom`, in the middle of the screen. Several `lines` take the place of the one that `prompts`
    /// would give, if each is short.
    void draw(ui::Pen& pen, const Prompts& prompts, std::vector<HintLine> lines, float bottom, float widest,
              const TankPlaces& under) const;

private:
    /// Once it has been followed.
    Ticks gone_at() const;
    bool rules_have_passed(const HintState& rules) const;

    std::vector<Hint> hints_;
    HintState state_;
    Ticks now_ = 0;
    std::optional<int> peoples_bends_; ///< none before the first frame
};

} // namespace ib::client
