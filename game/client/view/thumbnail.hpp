#pragma once

#include "base/protocol/scene.hpp"
#include "client/platform/graphics/atlas.hpp"
#include "client/platform/graphics/image.hpp"
#include "client/view/looks.hpp"
#include "client/view/terrain/surface_map.hpp"

namespace ib::view {

/// A tank on a thumbnail.
struct TankMarker {
    Vec2 at;
    Team team = Team::enemy;
};

/// A small, opaque plan of a map, centred on its outer wall's colour. Keep it in a `Texture`.
platform::Image map_plan(const Looks& looks, const WorldLook& look, const SurfaceMap& ground, int width,
                         int height);

/// A plan of a level, with its landmarks and in its own light.
platform::Image thumbnail(const Looks& looks, const Scene& scene, platform::Atlas& atlas, int width,
                          int height, std::span<const TankMarker> pins = {});

/// A pixel for each tile.
platform::Image tile_plan(const Looks& looks, const Scene& scene);

} // namespace ib::view
