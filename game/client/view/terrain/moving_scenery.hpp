#pragma once

#include "client/view/draw_pass.hpp"
#include "client/view/terrain/surface_map.hpp"

// The parts of the scenery that move, and so cannot be baked.

namespace ib::view {

/// Wavelets on open water, and foam that laps the shore.
void draw_waves(const DrawPass& pass, const SurfaceMap& map);
/// After dark, a pool of light ahead of each player. The painter must be adding light.
void draw_headlights(const DrawPass& pass);

/// Whatever is in the air. It is faint, so that it is never taken for a shot.
void draw_weather(const DrawPass& pass);

} // namespace ib::view
