#pragma once

#include "client/view/terrain/lighting.hpp"

// The layers that are baked. Each gives a pixel the same colour whichever job it falls in.

namespace ib::view {

/// A few tiles, and the part of an image that they are being baked into.
struct BakeJob {
    const SurfaceMap& map;
    const WorldLook& look;
    std::span<const PlacedLandmark> landmarks;
    Box tiles;
    platform::Image& image;
    Box pixels;
    /// Draws on `image`, in tiles, and is clipped to `tiles`.
    Painter& painter;

    int pixels_per_tile() const { return pixels.width() / tiles.width(); }
    /// A thin line's width, in tiles: always whole pixels, so that all such lines are alike.
    float hairline() const {
        return static_cast<float>(std::max(1, (pixels_per_tile() + 16) / 40)) /
               static_cast<float>(pixels_per_tile());
    }
    bool has_landmark(Surface on, Tile tile) const {
        return std::ranges::any_of(landmarks, [&](const PlacedLandmark& landmark) {
            return landmark.look.on == on && landmark.bounds().contains(centre_of(tile));
        });
    }
    void put(std::string_view name, const Pose& pose) const {
        put_sprite(painter, name, pose, static_cast<float>(pixels_per_tile()));
    }
};

/// Bare ground, water, mud and ice, the landmarks on them, and the shadows of walls.
void bake_ground(const BakeJob& job);
void draw_paving(Painter& painter, Paving paving, Box tiles);
/// Where land meets water: the kerb if it is `on` the floor, and the quay's face if on the water.
void draw_quays(Painter& painter, const BakeJob& job, Surface on);
/// Stones, grass, rubble, and the shadows of bushes.
void bake_ground_details(const BakeJob& job);
void bake_walls(const BakeJob& job);
/// The masonries whose pieces run along a wall. `top` is the tile without its front.
void draw_girder(const BakeJob& job, Tile tile, Rect top);
void draw_container(const BakeJob& job, Tile tile, Rect top, bool buried);
/// Lays the world's sand, moss or snow on a wall that has been drawn. `top` is the tile without its front.
void weather_wall(const BakeJob& job, Tile tile, Rect top, bool buried);
void bake_bushes(const BakeJob& job);
/// Last, over all the rest.
void bake_light(const BakeJob& job, const Lighting& lighting);

} // namespace ib::view
