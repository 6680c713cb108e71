#pragma once

#include "base/core/vec2.hpp"

namespace ib::audio {

/// Where the battle is heard from: the camera.
struct Listener {
    Vec2 centre;
    float width = 32; ///< of the view, in tiles
};

} // namespace ib::audio
