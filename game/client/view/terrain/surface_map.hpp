#pragma once

#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "client/platform/graphics/rect.hpp"

namespace ib::view {

using platform::box_of;
using platform::for_each_in;

constexpr bool is_wall(Surface surface) {
    return surface == Surface::steel || surface == Surface::brick || surface == Surface::gate;
}

/// The map as it now stands. Beyond its edge is steel.
class SurfaceMap {
public:
    explicit SurfaceMap(const Scene& scene);

    Surface at(Tile tile) const { return surfaces_.value_or(tile, Surface::steel); }
    Surface originally(Tile tile) const { return original_.value_or(tile, Surface::steel); }
    float wear(Tile tile) const { return wear_.value_or(tile, 0); }
    bool wall(Tile tile) const { return is_wall(at(tile)); }
    /// Null for a tile that is no more than its surface.
    const TerrainSign* sign(Tile tile) const {
        const std::size_t kind = terrain_.value_or(tile, 0);
        return terrain_.contains(tile) && !kinds_[kind].look.empty() ? &kinds_[kind] : nullptr;
    }
    /// It has no tiles if nothing blows.
    const TileMap<Vec2>& winds() const { return winds_; }
    /// Well inside a great mass of steel, such as the one beyond the edge.
    bool buried(Tile tile) const;
    const TileMap<Surface>& surfaces() const { return surfaces_; }

    struct Touch {
        Tile tile;
        bool only_worn = false;
        bool relaid = false; ///< more than a brick or a gate has gone
    };
    /// Takes a frame's whole list of changes, which may be shorter than the last.
    std::vector<Touch> catch_up(const std::vector<TileChange>& changes);

private:
    /// Whether the square that reaches so far each way is all steel.
    bool amid_steel(Tile tile, int reach) const;

    TileMap<Surface> original_;
    TileMap<Surface> surfaces_;
    TileMap<float> wear_;
    std::vector<Tile> applied_;
    std::vector<TerrainSign> kinds_;
    TileMap<TerrainId> original_terrain_;
    TileMap<TerrainId> terrain_;
    TileMap<Vec2> winds_;
};

} // namespace ib::view
