#pragma once

#include "base/protocol/frame.hpp"
#include "client/platform/graphics/painter.hpp"

namespace ib::client {

/// Gathers where the action of a take is, tick by tick.
class ActionSurvey {
public:
    /// The camera is for the seats that are `held`. `map` is in tiles.
    ActionSurvey(Vec2 map, std::array<bool, most_seats> held) : map_(map), held_(held) {}

    void add(const Frame& frame);
    Ticks ticks() const { return static_cast<Ticks>(moments_.size()); }

private:
    friend class CameraPlan;

    /// The most needed first.
    std::vector<Vec2> points_in(const Frame& frame) const;

    Vec2 map_;
    std::array<bool, most_seats> held_;
    std::optional<platform::Rect> whole_;
    /// For each tick, as much of its action as a travelling camera can hold.
    std::vector<platform::Rect> moments_;
};

/// Where a clip's camera looks. It knows what is coming, so it can stand still, which is calm to watch and
/// keeps a GIF small. If the action will not fit in one view, it glides from each to the next.
class CameraPlan {
public:
    /// The survey has at least one tick. `pixels` is the picture's size.
    CameraPlan(const ActionSurvey& survey, Vec2 pixels);

    /// `time` is in ticks from the take's first. It is on whole pixels, at one whole scale throughout.
    platform::Transform at(float time) const;

private:
    struct Hold {
        Ticks from = 0;
        Vec2 origin;
    };

    std::vector<Hold> holds_;
    float scale_ = 1;
};

} // namespace ib::client
