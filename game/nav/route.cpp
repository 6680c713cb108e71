#include "nav/route.hpp"

#include <algorithm>
#include <cmath>

namespace ib::nav {
namespace {

constexpr std::size_t farthest_pull = 8; // points
constexpr float near_enough = 0.12F;     // tiles

} // namespace

void Route::set(Hull hull, std::span<const Tile> tiles) {
    clear();
    hull_ = hull;
    for (const Tile tile : tiles) {
        points_.push_back(centre_of(tile, hull.size));
    }
}

void Route::set(Hull hull, Vec2 end) {
    clear();
    hull_ = hull;
    points_.push_back(end);
}

void Route::clear() {
    points_.clear();
    next_ = 0;
    leg_ = {};
}

bool Route::pull(const Grid& grid, Vec2 position) {
    if (finished()) {
        return true;
    }
    // A short cut may cross no ground dearer than the path's own.
    const auto can_skip_to = [&](std::size_t index) {
        int dearest = 1;
        for (std::size_t skipped = next_; skipped <= index; ++skipped) {
            dearest = std::max(dearest, grid.cost(tile_at(points_[skipped], hull_.size), hull_.size));
        }
        return clear_way(grid, hull_, position, points_[index], dearest);
    };
    const std::size_t before = next_;
    std::size_t stride = std::min(farthest_pull, points_.size() - 1 - next_);
    while (stride > 0 && !can_skip_to(next_ + stride)) {
        stride /= 2;
    }
    // A waypoint that is still far off is kept unless the end is in view, so the heading stays steady.
    const bool far_off = length_squared(points_[next_] - position) > farthest_pull * farthest_pull;
    if (!far_off || next_ + stride + 1 == points_.size()) {
        next_ += stride;
    }
    leg_ = points_[next_] - position;
    return next_ != before || clear_way(grid, hull_, position, points_[next_]);
}

void Route::advance(const Grid& grid, Vec2 position) {
    if (finished()) {
        return;
    }
    const Vec2 to_go = points_[next_] - position;
    const float gap = length_squared(to_go);
    const bool overshot = gap < 4 && dot(to_go, leg_) < 0;
    if (gap < near_enough * near_enough || overshot) {
        ++next_;
        pull(grid, position);
    }
}

Vec2 Route::throttle(Vec2 position, float braking) const {
    if (finished()) {
        return {};
    }
    const Vec2 to_go = points_[next_] - position;
    const bool slowing = next_ + 1 == points_.size() && length_squared(to_go) < braking * braking;
    return normalized(to_go) * (slowing ? std::sqrt(length(to_go) / braking) : 1);
}

} // namespace ib::nav
