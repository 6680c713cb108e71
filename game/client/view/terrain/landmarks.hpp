#pragma once

#include "client/view/draw_pass.hpp"

namespace ib::view {

/// A level's landmark, with its look and its size found.
struct PlacedLandmark {
    LandmarkLook look;
    Vec2 centre;
    Vec2 size; ///< before it is turned
    Degrees facing = 0;
    bool mirrored = false;

    Rect bounds() const;
    /// Whether any of it lies on the surface that it shows on.
    bool shows_in(const TileMap<Surface>& surfaces) const;
};

/// Those of unknown kinds, or with no sprite, are left out.
std::vector<PlacedLandmark> place_landmarks(const Looks& looks, std::span<const Landmark> landmarks,
                                            platform::Atlas& atlas);

/// Draws as much as lies in `area` of those that are on one surface. The painter's unit is the tile.
void draw_landmarks(Painter& painter, std::span<const PlacedLandmark> landmarks, Surface on, Rect area);

} // namespace ib::view
