#pragma once

#include "base/protocol/scene.hpp"
#include "client/platform/graphics/image.hpp"
#include "client/view/looks.hpp"

namespace ib::view {

/// A tank on a thumbnail.
struct TankMarker {
    Vec2 at;
    Team team = Team::enemy;
};

/// A small, opaque plan of a level, centred on its outer wall's colour. Keep it in a `Texture`.
platform::Image thumbnail(const Looks& looks, const Scene& scene, int width, int height,
                          std::span<const TankMarker> pins = {});

/// A pixel for each tile.
platform::Image tile_plan(const Looks& looks, const Scene& scene);

} // namespace ib::view
