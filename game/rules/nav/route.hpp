#pragma once

#include "rules/nav/clearance.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace ib::nav {

/// A path being driven: straight for the farthest of its next few points that the hull has a clear way to.
class Route {
public:
    /// Through the centres of `tiles`. Pull it before driving.
    void set(Hull hull, std::span<const Tile> tiles);
    /// Straight to a point.
    void set(Hull hull, Vec2 end);
    void clear();

    /// Pulls the route straight from where the hull now is. False if it has strayed, and needs a new one.
    bool pull(const Grid& grid, Vec2 position);
    /// Passes the waypoint once the hull is there. Cheap enough for every tick.
    void advance(const Grid& grid, Vec2 position);

    bool finished() const { return next_ >= points_.size(); }
    /// The waypoint, then the points beyond it.
    std::span<const Vec2> ahead() const { return std::span(points_).subspan(next_); }

    /// Towards the waypoint, of length 1 until `braking` tiles short of the end or a sharp corner. There it
    /// shrinks with the square root of the distance left, which is a steady deceleration.
    Vec2 throttle(Vec2 position, float braking) const;

private:
    Hull hull_;
    std::vector<Vec2> points_;
    std::size_t next_ = 0;
    Vec2 leg_; ///< the way that the hull set off for the waypoint
};

} // namespace ib::nav
