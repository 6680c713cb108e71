#pragma once

#include "base/core/tile.hpp"
#include "base/core/vec2.hpp"

#include <array>

namespace ib::platform {

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }
    static constexpr Rect between(Vec2 top_left, Vec2 bottom_right) {
        return {top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 top_left() const { return {x, y}; }
    constexpr Vec2 bottom_right() const { return {right(), bottom()}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }

    /// Clockwise from the top left.
    constexpr std::array<Vec2, 4> corners() const {
        return {top_left(), Vec2{right(), y}, bottom_right(), Vec2{x, bottom()}};
    }

    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    constexpr bool encloses(Rect other) const {
        return contains(other.top_left()) && contains(other.bottom_right());
    }
    /// A negative margin grows it.
    constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// Whole pixels or tiles, from `left` and `top` up to but not including `right` and `bottom`.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool empty() const { return right <= left || bottom <= top; }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

constexpr Box overlap(Box a, Box b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

constexpr Box grown(Box box, int by) {
    return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

constexpr Box box_of(Tile tile) {
    return {tile.x, tile.y, tile.x + 1, tile.y + 1};
}

/// Calls `visit(tile)` for each tile or pixel, row by row.
template <class Visit>
void for_each_in(Box box, Visit visit) {
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            visit(Tile{x, y});
        }
    }
}

/// The smallest box that holds all of `rect`.
inline Box box_round(Rect rect) {
    return {static_cast<int>(std::floor(rect.x)), static_cast<int>(std::floor(rect.y)),
            static_cast<int>(std::ceil(rect.right())), static_cast<int>(std::ceil(rect.bottom()))};
}

constexpr Rect rect_of(Box box) {
    return {static_cast<float>(box.left), static_cast<float>(box.top), static_cast<float>(box.width()),
            static_cast<float>(box.height())};
}

} // namespace ib::platform
