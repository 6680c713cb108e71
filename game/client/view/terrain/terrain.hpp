#pragma once

#include "client/view/terrain/bake_job.hpp"

#include <map>

namespace ib::view {

/// Something that a battle leaves on the ground. Walls and water are never marked.
struct Decal {
    std::string_view sprite; ///< a literal
    Pose pose;
    float reach = 0.5F; ///< no part of it is further from its centre
};

/// All that does not move, baked a cell at a time as it comes into view.
///
/// The cells share one texture, a little larger than the window, and wrap round its edges as the
/// camera travels. So the ground is one draw call, and a huge map costs no more than a small one.
class Terrain {
public:
    explicit Terrain(const Scene& scene) : map_(scene) {}

    const SurfaceMap& map() const { return map_; }

    /// True if anything changed.
    bool catch_up(const std::vector<TileChange>& changes);
    /// Takes another map of the same size.
    void change_map(const Scene& scene);
    void add(const Decal& decal);
    void forget_decals();

    /// `settled_scale` is the pixels to a tile that the camera's zoom is heading for.
    void draw(const DrawPass& pass, float settled_scale);

private:
    struct Slot {
        std::optional<Tile> cell; ///< none until baked
        std::size_t decals_drawn = 0;
        platform::Image clean; ///< kept from the first decal on, so that a restart need not bake it again
    };
    using CellKey = std::pair<int, int>;

    void fit_texture(const DrawPass& pass, float settled_scale);
    Tile slot_of(Tile cell) const;
    Box pixels_of(Tile cell) const;
    bool is_baked(Tile cell) const { return pixels_per_tile_ > 0 && slots_[slot_of(cell)].cell == cell; }
    void invalidate(Box tiles);
    void wipe_decals(Tile cell);
    void bring_up_to_date(const DrawPass& pass, Tile cell);

    SurfaceMap map_;
    std::map<CellKey, std::vector<Decal>> decals_;

    platform::Texture texture_;
    TileMap<Slot> slots_;
    int pixels_per_tile_ = 0;
};

} // namespace ib::view
