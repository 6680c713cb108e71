#pragma once

#include "client/view/terrain/overlay.hpp"
#include "client/view/terrain/surface_map.hpp"

namespace ib::view {

/// Something that a battle leaves on the ground. Walls and water are never marked.
struct Decal {
    std::string_view sprite; ///< a literal
    Pose pose;
    float reach = 0.5F; ///< no part of it is further from its centre

    Rect bounds() const { return Rect::around(pose.at, {2 * reach, 2 * reach}); }
};

/// Marks fade a little at each of these steps of time.
using Epoch = int;
inline Epoch epoch_at(Moment now) {
    return static_cast<Epoch>(now / 3);
}

/// The marks on a few tiles. They fade with age and, however many pile up, the ground still shows through.
/// Neither depends on what else lies on the same tiles, so neighbours meet with no seam.
class Marks {
public:
    explicit Marks(Box tiles) : tiles_(tiles) {}

    void add(const Decal& decal, Epoch now);
    /// Drops the picture of them, which can be made again.
    void forget_picture();

    bool has_news() const { return drawn_ < decals_.size(); }
    int epochs_behind(Epoch now) const { return picture_.blank() ? 0 : now - picture_epoch_; }
    /// Brings the picture up to date, and returns the pixels of it that have changed.
    Box update(platform::Atlas& atlas, int pixels_per_tile, Epoch now);
    /// Writes that part of `clean`, marked, into `image`, where the tiles begin at `corner`.
    void lay_over(const platform::Image& clean, const SurfaceMap& map, Box part, platform::Image& image,
                  Tile corner) const;

private:
    struct Dated {
        Decal decal;
        Epoch made = 0;
    };

    Box tiles_;
    std::vector<Dated> decals_; ///< oldest first
    std::size_t drawn_ = 0;
    Overlay picture_;
    Epoch picture_epoch_ = 0;
};

} // namespace ib::view
