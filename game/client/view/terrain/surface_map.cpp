#include "client/view/terrain/surface_map.hpp"

#include <utility>

namespace ib::view {
namespace {

bool is_relaying(Surface from, Surface to) {
    return from != to && !(to == Surface::floor && (from == Surface::brick || from == Surface::gate));
}

} // namespace

SurfaceMap::SurfaceMap(const Scene& scene)
    : original_(scene.surfaces), surfaces_(scene.surfaces), wear_(original_.width(), original_.height()),
      kinds_(scene.kinds), original_terrain_(scene.terrain), terrain_(scene.terrain),
      winds_(winds_over(terrain_, kinds_)) {}

bool SurfaceMap::amid_steel(Tile tile, int reach) const {
    bool all = true;
    for_each_in(grown(box_of(tile), reach), [&](Tile near) { all = all && at(near) == Surface::steel; });
    return all;
}

bool SurfaceMap::buried(Tile tile) const {
    // It must lie in a square of five, or the middle of every small block would look like a pit.
    bool found = false;
    if (amid_steel(tile, 1)) {
        for_each_in(grown(box_of(tile), 1), [&](Tile near) { found = found || amid_steel(near, 2); });
    }
    return found;
}

std::vector<SurfaceMap::Touch> SurfaceMap::catch_up(const std::vector<TileChange>& changes) {
    std::vector<Touch> touched;
    if (changes.size() < applied_.size()) {
        for (const Tile tile : std::exchange(applied_, {})) {
            touched.push_back({.tile = tile, .relaid = is_relaying(originally(tile), at(tile))});
        }
        surfaces_ = original_;
        terrain_ = original_terrain_;
        wear_ = TileMap<float>(original_.width(), original_.height());
    }
    while (applied_.size() < changes.size()) {
        const TileChange& change = changes[applied_.size()];
        applied_.push_back(change.tile);
        if (surfaces_.contains(change.tile)) {
            const TerrainSign* const former = sign(change.tile);
            if (terrain_.contains(change.tile) && change.terrain < kinds_.size()) {
                terrain_[change.tile] = change.terrain;
            }
            touched.push_back({change.tile,
                               surfaces_[change.tile] == change.surface && sign(change.tile) == former,
                               is_relaying(surfaces_[change.tile], change.surface)});
            surfaces_[change.tile] = change.surface;
            wear_[change.tile] = change.wear;
        }
    }
    if (!touched.empty()) {
        winds_ = winds_over(terrain_, kinds_);
    }
    return touched;
}

} // namespace ib::view
