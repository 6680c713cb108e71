#pragma once

#include "client/view/stage.hpp"
#include "client/view/terrain/land.hpp"

// The parts of the terrain that move, and so cannot be baked.

namespace ib::view {

/// Wavelets on open water, and foam that laps the shore.
void draw_waves(const Stage& stage, const Land& land);
/// They stand over the tanks, sway, and thin out round the player.
void draw_bushes(const Stage& stage, const Land& land);

} // namespace ib::view
