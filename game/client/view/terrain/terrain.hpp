#pragma once

#include "client/view/terrain/bake_job.hpp"
#include "client/view/terrain/marks.hpp"

#include <map>

namespace ib::view {

/// All that does not move, baked a cell at a time as it comes into view.
///
/// The cells share one texture, a little larger than the window, and wrap round its edges as the
/// camera travels. So the ground is one draw call, and a huge map costs no more than a small one.
class Terrain {
public:
    explicit Terrain(const Scene& scene) : map_(scene), unplaced_(scene.dressing.landmarks) {}

    const SurfaceMap& map() const { return map_; }
    /// None until the first `draw`.
    std::span<const PlacedLandmark> landmarks() const { return landmarks_; }

    /// True if anything changed.
    bool catch_up(const std::vector<TileChange>& changes);
    /// Takes another map of the same size.
    void change_map(const Scene& scene);
    /// Marks are dated by this.
    void set_time(Moment now) { epoch_ = epoch_at(now); }
    void add(const Decal& decal);
    void forget_decals();

    /// `settled_scale` is the pixels to a tile that the camera's zoom is heading for. If the camera can draw
    /// back from that, to `least_scale`, the texture is made that much larger and is shrunk as it is drawn:
    /// so however the camera moves, nothing is baked twice.
    void draw(const DrawPass& pass, float settled_scale, float least_scale);
    /// Since it was made.
    int cells_baked() const { return cells_baked_; }

private:
    struct Slot {
        std::optional<Tile> cell;
        bool baked = false;
        bool stale = false;    ///< a shore or a lamp near it has changed, which can wait a few frames
        platform::Image clean; ///< kept from the first mark on
    };

    void fit_texture(const DrawPass& pass, float settled_scale, float least_scale);
    Tile slot_of(Tile cell) const;
    Box pixels_of(Tile cell) const;
    bool holds(Tile cell) const { return pixels_per_tile_ > 0 && slots_[slot_of(cell)].cell == cell; }
    void invalidate(Box tiles);
    void bake(const DrawPass& pass, Tile cell);
    void bring_up_to_date(const DrawPass& pass, Tile cell, int& chores_left);

    SurfaceMap map_;
    std::vector<Landmark> unplaced_; ///< their sizes are not known until there is an atlas to ask
    std::vector<PlacedLandmark> landmarks_;
    std::map<Tile, Marks> marks_; ///< by cell
    Epoch epoch_ = 0;

    platform::Texture texture_;
    TileMap<Slot> slots_;
    int pixels_per_tile_ = 0;
    int cells_baked_ = 0;
};

} // namespace ib::view
