#pragma once

#include "client/view/darkness/light_map.hpp"

namespace ib::view {

/// Lays the dark over the scenery, and a haze where light falls. It only looks right: what is hidden never
/// reaches the picture.
class Darkness {
public:
    /// Gives how dark it drew it. The less that flashes are wanted, the more slowly that follows the frame.
    float draw(const DrawPass& pass, const SurfaceMap& map);

private:
    float follow(const DrawPass& pass);

    float gentle_ = 0; ///< the darkness, for one who wants no flashes
    Moment followed_ = long_ago;

    // Kept between frames only to save allocating.
    LightMap lights_;
    platform::Texture veil_; ///< a pixel for each of their points, from its top left corner
};

/// The bright spot at the source of each lamp and beam. Additive.
void draw_bulbs(const DrawPass& pass);

} // namespace ib::view
