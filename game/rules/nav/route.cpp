#include "rules/nav/route.hpp"

#include <algorithm>
#include <cmath>

namespace ib::nav {
namespace {

constexpr std::size_t longest_stride = 8; // points
constexpr float far_off = 5;              // tiles
constexpr float scrape = 0.12F;           // tiles
constexpr float hold_course = 0.3F;       // tiles
constexpr float near_enough = 0.12F;      // tiles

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
    // Short cuts need room to spare, but a hull that is a little off its line need not turn back for that.
    const auto can_scrape_to = [&](std::size_t index) {
        return clear_way(grid, {hull_.radius - scrape, hull_.size}, position, points_[index]);
    };
    const std::size_t before = next_;
    // A waypoint that is still far off is kept, which saves the work and steadies the heading.
    if (length_squared(points_[next_] - position) < far_off * far_off) {
        for (std::size_t stride = std::min(longest_stride, points_.size() - 1 - next_); stride > 0;
             stride /= 2) {
            if (next_ + stride < points_.size() && can_skip_to(next_ + stride)) {
                next_ += stride;
            }
        }
    }
    if (next_ == 0 && points_.size() > 1 && can_scrape_to(1)) {
        next_ = 1;
    }
    leg_ = points_[next_] - position;
    return next_ != before || can_scrape_to(next_);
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
    const float gap = length(to_go);
    const float easing = gap < braking ? std::sqrt(gap / braking) : 1;
    if (next_ + 1 == points_.size()) {
        return normalized(to_go) * easing;
    }
    // Right by a waypoint its bearing whips about, so the hull holds its course.
    const Vec2 way = normalized(gap < hold_course && leg_ != Vec2{} ? leg_ : to_go);
    const bool sharp_corner = easing < 1 && dot(way, normalized(points_[next_ + 1] - points_[next_])) < 0.5F;
    return way * (sharp_corner ? easing : 1);
}

} // namespace ib::nav
