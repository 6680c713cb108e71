#pragma once

#include "client/view/draw_pass.hpp"
#include "client/view/terrain/surface_map.hpp"

namespace ib::view {

/// How much light falls on one point.
struct Exposure {
    float amount = 0;
    /// The sum of each light's colour times its amount, from 0 to 255 for an amount of 1.
    float red = 0;
    float green = 0;
    float blue = 0;

    void add(const Exposure& other, float share) {
        amount += other.amount * share;
        red += other.red * share;
        green += other.green * share;
        blue += other.blue * share;
    }
};

/// The frame's lights, with the shadows of walls, measured on a coarse grid that is fixed to the ground.
class LightMap {
public:
    /// Covers what the pass shows, with `steps` points to a tile's side.
    void measure(const DrawPass& pass, const SurfaceMap& map, int steps);

    const TileMap<Exposure>& points() const { return points_; }
    Vec2 place_of(Tile point) const { return corner_of(first_ + point) / steps_; }

private:
    /// Gives the points that the light may reach, on the grid or off it.
    TileBlock find_walls(const SurfaceMap& map, const LightState& light);
    void add(const LightState& light, Colour colour, TileBlock reached);
    void soften(Tile step);

    TileMap<Exposure> points_;
    Tile first_; ///< in steps from the map's corner
    float steps_ = 1;
    /// For the light in hand: how far each of an even fan of rays gets.
    std::vector<float> depths_;
    TileMap<Exposure> spare_;
};

} // namespace ib::view
