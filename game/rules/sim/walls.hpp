#pragma once

#include "base/core/ticks.hpp"
#include "rules/sim/physics.hpp"

#include <vector>

namespace ib::sim {

/// Box2D's boxes for the tiles that stop tanks. Box2D visits every body in every step, so on a large map a
/// wall can be left without one until something that moves is near.
class Walls {
public:
    enum class Bodies : std::uint8_t { everywhere, near_movers };

    /// Begins with the steel round the map.
    Walls(Physics& physics, int width, int height, Bodies bodies);

    /// `tiles` is part of one row. Does nothing where there is a wall already.
    void add(TileBlock tiles);
    /// The rest of a longer wall stays.
    void remove(Tile tile);

    /// Call for each body that can move, before each step.
    void stand_near(Vec2 centre, float radius);
    /// Call once a step.
    void drop_unneeded();

private:
    struct Wall {
        TileBlock tiles;
        Body body;
        Ticks needed_at = 0;
    };
    static constexpr int no_wall = -1;

    Physics& physics_;
    Bodies bodies_;
    std::vector<Body> rim_;
    std::vector<Wall> walls_;
    TileMap<int> wall_at_;      ///< an index into `walls_`
    std::vector<int> standing_; ///< those that `stand_near` has given a body
    Ticks steps_ = 0;
};

} // namespace ib::sim
