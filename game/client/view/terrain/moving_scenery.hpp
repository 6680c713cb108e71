#pragma once

#include "client/view/draw_pass.hpp"
#include "client/view/terrain/surface_map.hpp"

// The parts of the scenery that move, and so cannot be baked.

namespace ib::view {

/// Wavelets on open water, and foam that laps the shore.
void draw_waves(const DrawPass& pass, const SurfaceMap& map);
/// They stand over the tanks, sway, and thin out round the players.
void draw_bushes(const DrawPass& pass, const SurfaceMap& map);

/// Blown sand, rain or snow. It is faint, so that it is never taken for a shot.
void draw_weather(const DrawPass& pass);

} // namespace ib::view
