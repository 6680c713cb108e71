#include "rules/sim/walls.hpp"

namespace ib::sim {
namespace {

constexpr int rim = 4; // tiles of solid steel round the map
/// Tiles. In one step Box2D moves a body by at most 2, and parts it from others by at most 0.6.
constexpr float longest_step = 2.6F;
/// So that a tank which goes to and fro does not build the same walls again and again.
constexpr Ticks lingering = ticks_per_second;

} // namespace

Walls::Walls(Physics& physics, int width, int height, Bodies bodies)
    : physics_(physics), bodies_(bodies), wall_at_(width, height, no_wall) {
    rim_.push_back(physics.add_wall({-rim, -rim}, {width + rim, -1}));
    rim_.push_back(physics.add_wall({-rim, height}, {width + rim, height + rim}));
    rim_.push_back(physics.add_wall({-rim, 0}, {-1, height - 1}));
    rim_.push_back(physics.add_wall({width, 0}, {width + rim, height - 1}));
}

void Walls::add(TileBlock tiles) {
    if (wall_at_[tiles.first] != no_wall) {
        return;
    }
    for (const Tile tile : tiles) {
        wall_at_[tile] = static_cast<int>(walls_.size());
    }
    walls_.push_back(
        {tiles, bodies_ == Bodies::everywhere ? physics_.add_wall(tiles.first, tiles.last) : Body()});
}

void Walls::remove(Tile tile) {
    const int index = wall_at_[tile];
    if (index == no_wall) {
        return;
    }
    const TileBlock whole = walls_[index].tiles;
    walls_[index].body = {};
    for (const Tile part : whole) {
        wall_at_[part] = no_wall;
    }
    for (const TileBlock rest :
         {TileBlock{whole.first, tile - Tile{1, 0}}, {tile + Tile{1, 0}, whole.last}}) {
        if (rest.count() > 0) {
            add(rest);
        }
    }
}

void Walls::stand_near(Vec2 centre, float radius) {
    if (bodies_ == Bodies::everywhere) {
        return;
    }
    for (const Tile tile : tiles_near(centre, radius + longest_step)) {
        if (const int index = wall_at_.value_or(tile, no_wall); index != no_wall) {
            Wall& wall = walls_[index];
            wall.needed_at = steps_;
            if (!wall.body) {
                wall.body = physics_.add_wall(wall.tiles.first, wall.tiles.last);
                standing_.push_back(index);
            }
        }
    }
}

void Walls::drop_unneeded() {
    if (++steps_ % lingering != 0) {
        return;
    }
    for (const int index : standing_) {
        if (steps_ - walls_[index].needed_at > lingering) {
            walls_[index].body = {};
        }
    }
    std::erase_if(standing_, [&](int index) { return !walls_[index].body; });
}

} // namespace ib::sim
