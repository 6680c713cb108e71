#pragma once

#include "client/view/stage.hpp"
#include "client/view/terrain/land.hpp"

namespace ib::view {

/// A plan of the whole map, with the tanks on it and a frame round what the window shows.
class Minimap {
public:
    /// Call when the land has changed.
    void spoil() { plan_ = platform::Texture(); }

    /// Here the stage's painter draws in the units of `place`. Returns what it covered.
    Rect draw(const Stage& stage, const Looks& looks, const Land& land, Rect place);

private:
    platform::Texture plan_;
};

} // namespace ib::view
