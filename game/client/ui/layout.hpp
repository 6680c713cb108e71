#pragma once

#include "client/ui/theme.hpp"

// Layout by cutting: each `cut_` takes a strip, and then a gap, off one side of `area`, and returns the
// strip.

namespace ib::ui {

constexpr Rect cut_top(Rect& area, float height, float gap = 0) {
    const Rect strip{area.x, area.y, area.width, height};
    area.y += height + gap;
    area.height -= height + gap;
    return strip;
}

constexpr Rect cut_bottom(Rect& area, float height, float gap = 0) {
    const Rect strip{area.x, area.bottom() - height, area.width, height};
    area.height -= height + gap;
    return strip;
}

constexpr Rect cut_left(Rect& area, float width, float gap = 0) {
    const Rect strip{area.x, area.y, width, area.height};
    area.x += width + gap;
    area.width -= width + gap;
    return strip;
}

constexpr Rect cut_right(Rect& area, float width, float gap = 0) {
    const Rect strip{area.right() - width, area.y, width, area.height};
    area.width -= width + gap;
    return strip;
}

constexpr Rect padded(Rect area, float sides, float top_and_bottom = 0) {
    return {area.x + sides, area.y + top_and_bottom, area.width - 2 * sides,
            area.height - 2 * top_and_bottom};
}

/// The whole width of `area`, half way down it.
constexpr Rect middle_strip(Rect area, float height) {
    return Rect::around(area.centre(), {area.width, height});
}

/// One of `count` equal columns.
constexpr Rect column_of(Rect area, int index, int count, float gap = 0) {
    const float pitch = (area.width + gap) / static_cast<float>(count);
    return {area.x + pitch * static_cast<float>(index), area.y, pitch - gap, area.height};
}

/// One of `count` equal rows.
constexpr Rect row_of(Rect area, int index, int count, float gap = 0) {
    const float pitch = (area.height + gap) / static_cast<float>(count);
    return {area.x, area.y + pitch * static_cast<float>(index), area.width, pitch - gap};
}

/// From 0 to 1 as `time` goes from 0 to `duration`: quickly at first, and gently at the end.
constexpr float eased(float time, float duration) {
    const float left = 1 - std::clamp(time / duration, 0.0F, 1.0F);
    return 1 - left * left * left;
}

} // namespace ib::ui
