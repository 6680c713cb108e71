#pragma once

#include "client/view/stage.hpp"

#include <deque>
#include <map>

namespace ib::view {

/// The curves that missiles leave: a bright thread that cools, inside smoke that spreads and drifts.
class Trails {
public:
    /// Call once a tick.
    void advance(const Frame& frame, Moment now);

    /// On the ground, which makes the trail hang in the air.
    void draw_shadows(const Stage& stage) const;
    void draw(const Stage& stage) const;

    struct Knot {
        Vec2 at;
        Moment made = 0;
        float along = 0; ///< tiles from the launch
    };
    struct Trail {
        Team team{};
        float girth = 1;
        int seed = 0;
        std::deque<Knot> knots; ///< oldest first
    };

private:
    std::map<Id, Trail> trails_;
};

} // namespace ib::view
