#pragma once

#include "base/protocol/frame.hpp"
#include "client/ui/pen.hpp"
#include "client/view/camera.hpp"

namespace ib::client {

/// Where the tanks and the enemy's shots are on the screen, so that the HUD never hides one.
class TankPlaces {
public:
    TankPlaces(const Frame& frame, const view::Camera& camera, const ui::Pen& pen);

    /// For something drawn in `box`: 1 if nothing is near, and faint if something is under it.
    float opacity_for(ui::Rect box) const;

private:
    struct Thing {
        Vec2 at;
        float radius = 0;
    };

    std::vector<Thing> things_;
};

} // namespace ib::client
