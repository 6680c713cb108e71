#pragma once

#include "client/view/draw_pass.hpp"

namespace ib::view {

/// A place at the edge of the clear area, and the way from it to something beyond.
struct Pointer {
    Vec2 at;
    Degrees heading = 0;
};

bool in_sight(const DrawPass& pass, Vec2 point);
/// It is `margin` units inside the edge, and as far from the minimap.
Pointer pointer_to(const DrawPass& pass, Vec2 point, float margin = 0.6F);

} // namespace ib::view
