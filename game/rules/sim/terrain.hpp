#pragma once

#include "base/core/ray.hpp"
#include "base/protocol/frame.hpp"
#include "content/kinds/rules.hpp"
#include "rules/nav/grid.hpp"
#include "rules/sim/walls.hpp"

#include <map>
#include <optional>

namespace ib::sim {

/// The tiles as they now stand, and the solid bodies and route grid that follow from them.
class Terrain {
public:
    /// With no bodies: for looking, and for finding ways.
    Terrain(const Rules& rules, TileMap<TerrainId> tiles);
    Terrain(const Rules& rules, TileMap<TerrainId> tiles, Physics& physics, Walls::Bodies bodies);

    int width() const { return tiles_.width(); }
    int height() const { return tiles_.height(); }
    /// Steel beyond the map's edge.
    const TerrainKind& at(Tile tile) const { return kinds_[tiles_.value_or(tile, steel_)]; }
    const TerrainKind& under(Vec2 point) const { return at(tile_at(point)); }
    /// The velocity of the ground. Where one belt feeds another from the side, it curves in to the middle.
    Vec2 carry_at(Vec2 point) const;
    /// The velocity of the air.
    Vec2 wind_at(Vec2 point) const { return winds_.value_or(tile_at(point), {}); }
    /// False as long as no tile has ever carried or hurt.
    bool lively() const { return lively_; }
    /// Ground that hurts is a wall to it.
    const nav::Grid& routes() const { return routes_; }
    const std::vector<TileChange>& changes() const { return changes_; }
    Walls& walls() { return walls_.value(); }

    /// The first tile that would stop a shot. It walks the grid rather than Box2D's boxes, so it is
    /// exact at any speed, meets no seams, and cannot slip between two walls that touch at a corner.
    std::optional<WallHit> cast(Vec2 from, Vec2 to) const;
    bool clear_between(Vec2 from, Vec2 to) const { return !cast(from, to); }

    /// Whether a shell bounces from what it has met, rather than ending there.
    bool ricochets(const std::optional<WallHit>& wall, int bounces_left) const {
        return wall && bounces_left > 0 && at(wall->tile).bounces;
    }

    /// True if that breaks the tile.
    bool damage(Tile tile, int amount);
    /// Turns a gate, or a tile with health, into floor. It leaves any other as it is.
    void open(Tile tile);

    struct Laying {
        Tile tile;
        TerrainId terrain = 0;
    };
    /// Puts any terrain in place of any other, but none that `lasts` in place of a wall. It moves nothing
    /// that stands there.
    void lay(std::span<const Laying> layings);
    /// Call once a tick. Takes up the terrain that has lasted its time.
    void lift_expired();

private:
    /// What lies under a terrain that lasts only a while.
    struct Covered {
        TerrainId terrain = 0;
        Ticks wait = 0;
    };

    void note_lifetime(Tile tile, TerrainId laid);
    bool can_open(Tile tile) const;
    void build_fixed_walls();
    void build_openable_wall(Tile tile);
    int key_of(Tile tile) const { return tile.y * width() + tile.x; }

    const std::vector<TerrainKind>& kinds_;
    TerrainId floor_;
    TerrainId steel_;
    TerrainId gate_;
    TileMap<TerrainId> tiles_;
    nav::Grid routes_;
    std::optional<Walls> walls_;
    std::map<int, int> damage_taken_;
    std::vector<TileChange> changes_;
    std::map<Tile, Covered> covered_;
    TileMap<Vec2> winds_;
    bool lively_ = false;
};

} // namespace ib::sim
