#pragma once

#include "client/view/stage.hpp"
#include "client/view/terrain/land.hpp"

// The layers that are baked. Each gives a pixel the same colour whichever plot it falls in.

namespace ib::view {

/// A few tiles, and the part of an image that they are being baked into.
struct Plot {
    const Land& land;
    const WorldLook& look;
    Box tiles;
    platform::Image& image;
    Box pixels;
    /// Draws on `image`, in tiles, and is clipped to the plot.
    Painter& painter;

    int pixels_per_tile() const { return pixels.width() / tiles.width(); }
    /// A thin line's width, in tiles: always whole pixels, so that all such lines are alike.
    float hairline() const {
        return static_cast<float>(std::max(1, (pixels_per_tile() + 16) / 40)) /
               static_cast<float>(pixels_per_tile());
    }
    void put(std::string_view name, const Pose& pose) const {
        put_sprite(painter, name, pose, static_cast<float>(pixels_per_tile()));
    }
};

/// Bare ground, water, mud, ice and the shadows of walls.
void bake_ground(const Plot& plot);
/// Stones, grass, rubble, and the shadows of bushes.
void bake_litter(const Plot& plot);
void bake_walls(const Plot& plot);
/// Lays the world's sand, moss or snow on a wall that has been drawn. `top` is the tile without its front.
void weather_wall(const Plot& plot, Tile tile, Rect top, bool buried);

} // namespace ib::view
