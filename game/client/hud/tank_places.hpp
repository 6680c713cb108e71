#pragma once

#include "base/protocol/frame.hpp"
#include "client/ui/pen.hpp"
#include "client/view/camera.hpp"

namespace ib::client {

/// Where the tanks, the relays and the enemy's shots are on the screen, so that the HUD never hides one.
class TankPlaces {
public:
    TankPlaces(const Frame& frame, const view::Camera& camera, const ui::Pen& pen);

    /// For something drawn in `box`: 1 if nothing is near, and faint if something is under it.
    float opacity_for(ui::Rect box) const;
    /// The box, moved right until it covers no relay. It stays if there is no room in `field`, or if the map
    /// scrolls, since it would then keep moving.
    ui::Rect clear_of_relays(ui::Rect box, ui::Rect field) const;

private:
    struct Thing {
        Vec2 at;
        float radius = 0;
    };

    std::vector<Thing> things_;
    std::vector<Thing> fixtures_; ///< the relays that stay put on the screen, from left to right
};

} // namespace ib::client
