#pragma once

#include "client/view/terrain/lighting.hpp"

namespace ib::view {

/// Every bush is baked with the ground. This draws again those that something is under, so that they stand
/// over it and thin out round the players. On high quality it draws the rest too, to make them sway.
void draw_bushes(const DrawPass& pass, const SurfaceMap& map, std::span<const PlacedLandmark> landmarks);

} // namespace ib::view
