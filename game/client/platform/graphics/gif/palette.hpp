#pragma once

#include "client/platform/graphics/colour.hpp"

#include <span>
#include <vector>

namespace ib::platform {

/// How unlike two colours look: nine times the square of the difference between two greys. Alpha is ignored.
constexpr int unlikeness(Colour a, Colour b) {
    const int red = a.r - b.r;
    const int green = a.g - b.g;
    const int blue = a.b - b.b;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/// A few colours that stand for many.
struct FittedPalette {
    std::vector<Colour> colours;
    std::vector<std::uint8_t> indices; ///< into those: one for each pixel that was given
};

/// Of at most `most` colours, which is at most 256. Small bright things keep theirs beside a wide ground.
FittedPalette fit_palette(std::span<const Colour> pixels, std::size_t most);

} // namespace ib::platform
