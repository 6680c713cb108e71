#pragma once

#include "base/core/diagnostics.hpp"
#include "base/core/vec2.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ib::platform {

/// SDL2_image's reader knows a part of SVG, and gets the rest wrong without a word. This is a drawing said
/// again in that part: gradients, and shapes that inherit nothing.
struct PlainSvg {
    struct Loss {
        Place place;
        std::string message;
    };

    std::string text;
    Vec2 size;                ///< of its `viewBox`; zero if it has none, and so cannot be a sprite
    std::vector<Loss> losses; ///< the first of each sort of thing that could not be said
};

/// Shapes with `data-pitch="N"` are moved along x by `pitches` times N.
PlainSvg plain_svg(std::string_view bytes, float pitches = 0);

} // namespace ib::platform
