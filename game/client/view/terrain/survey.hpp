#pragma once

#include "client/view/looks.hpp"
#include "client/view/terrain/land.hpp"

namespace ib::view {

/// What is true of one point of the ground. Each part changes slowly from place to place, so points
/// are surveyed on a coarse grid and blended. Edges are then cut at each pixel, which keeps them sharp.
struct Spot {
    // The bare ground's colour, from 0 to 255.
    float red = 0;
    float green = 0;
    float blue = 0;
    float shade = 0;
    float ripple_phase = 0; ///< in cycles
    float ripple_depth = 0;

    // Each is a half at that surface's edge, and more within it.
    float water = 0;
    float mud = 0;
    float ice = 0;
    float depth = 0;  ///< of water
    float bank = 0;   ///< the shadow of the bank on whatever is sunk
    float mottle = 0; ///< fine noise
};

/// Which costly parts of a survey are needed.
struct Presence {
    bool water = false;
    bool mud = false;
    bool ice = false;

    bool any() const { return water || mud || ice; }
};

Presence presence_near(const Land& land, platform::Box tiles);
Spot survey(const Land& land, const WorldLook& look, Presence presence, Vec2 point);

} // namespace ib::view
