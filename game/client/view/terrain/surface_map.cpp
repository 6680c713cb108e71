#include "client/view/terrain/surface_map.hpp"

namespace ib::view {

bool SurfaceMap::all_steel(platform::Box tiles) const {
    const platform::Box on_map = overlap(tiles, {0, 0, surfaces_.width(), surfaces_.height()});
    for (int y = on_map.top; y < on_map.bottom; ++y) {
        for (int x = on_map.left; x < on_map.right; ++x) {
            if (surfaces_[{x, y}] != Surface::steel) {
                return false;
            }
        }
    }
    return true;
}

bool SurfaceMap::buried(Tile tile) const {
    // It must lie in a square of five, or the middle of every small block would look like a pit.
    bool found = false;
    if (all_steel(grown(box_of(tile), 1))) {
        for_each_in(grown(box_of(tile), 1),
                    [&](Tile near) { found = found || all_steel(grown(box_of(near), 2)); });
    }
    return found;
}

std::vector<Tile> SurfaceMap::catch_up(const std::vector<TileChange>& changes) {
    std::vector<Tile> touched;
    if (changes.size() < applied_.size()) {
        touched.swap(applied_);
        surfaces_ = original_;
        wear_ = TileMap<float>(original_.width(), original_.height());
    }
    while (applied_.size() < changes.size()) {
        const TileChange& change = changes[applied_.size()];
        applied_.push_back(change.tile);
        if (surfaces_.contains(change.tile)) {
            surfaces_[change.tile] = change.surface;
            wear_[change.tile] = change.wear;
            touched.push_back(change.tile);
        }
    }
    return touched;
}

} // namespace ib::view
