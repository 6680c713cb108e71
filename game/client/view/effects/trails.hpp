#pragma once

#include "client/view/draw_pass.hpp"

#include <deque>
#include <map>

namespace ib::view {

/// The curves that missiles leave: a bright thread that cools, inside smoke that spreads and drifts.
class Trails {
public:
    /// Call once a tick.
    void advance(const Frame& frame, const Looks& looks, Moment now);

    /// On the ground, which makes the trail hang in the air.
    void draw_shadows(const DrawPass& pass) const;
    void draw(const DrawPass& pass) const;

    struct Point {
        Vec2 at;
        Moment made = 0;
        float along = 0; ///< tiles from the launch
    };
    struct Trail {
        Team team{};
        float thickness = 1;
        int seed = 0;
        Id shooter = Id::none;
        std::deque<Point> points; ///< oldest first
    };

private:
    std::map<Id, Trail> trails_;
};

} // namespace ib::view
