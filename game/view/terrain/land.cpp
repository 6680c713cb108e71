#include "view/terrain/land.hpp"

namespace ib::view {

bool Land::buried(Tile tile) const {
    bool all_steel = true;
    for_each_in(grown(box_of(tile), 1),
                [&](Tile near) { all_steel = all_steel && at(near) == Surface::steel; });
    return all_steel;
}

std::vector<Tile> Land::catch_up(const std::vector<TileChange>& changes) {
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
