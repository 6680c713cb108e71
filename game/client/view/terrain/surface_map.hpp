#pragma once

#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "client/platform/graphics/rect.hpp"

namespace ib::view {

constexpr bool is_wall(Surface surface) {
    return surface == Surface::steel || surface == Surface::brick || surface == Surface::gate;
}

/// Calls `visit(tile)` row by row.
template <class Visit>
void for_each_in(platform::Box tiles, Visit visit) {
    for (int y = tiles.top; y < tiles.bottom; ++y) {
        for (int x = tiles.left; x < tiles.right; ++x) {
            visit(Tile{x, y});
        }
    }
}

constexpr platform::Box grown(platform::Box box, int by) {
    return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

constexpr platform::Box box_of(Tile tile) {
    return {tile.x, tile.y, tile.x + 1, tile.y + 1};
}

/// The map as it now stands. Beyond its edge is steel.
class SurfaceMap {
public:
    explicit SurfaceMap(const Scene& scene)
        : original_(scene.surfaces), surfaces_(scene.surfaces), wear_(original_.width(), original_.height()) {
    }

    Surface at(Tile tile) const { return surfaces_.value_or(tile, Surface::steel); }
    Surface originally(Tile tile) const { return original_.value_or(tile, Surface::steel); }
    float wear(Tile tile) const { return wear_.value_or(tile, 0); }
    bool wall(Tile tile) const { return is_wall(at(tile)); }
    /// Well inside a great mass of steel, such as the one beyond the edge.
    bool buried(Tile tile) const;
    const TileMap<Surface>& surfaces() const { return surfaces_; }

    /// Takes a frame's whole list of changes, which may be shorter than the last. Returns the tiles touched.
    std::vector<Tile> catch_up(const std::vector<TileChange>& changes);

private:
    bool all_steel(platform::Box tiles) const;

    TileMap<Surface> original_;
    TileMap<Surface> surfaces_;
    TileMap<float> wear_;
    std::vector<Tile> applied_;
};

} // namespace ib::view
