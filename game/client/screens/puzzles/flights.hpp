#pragma once

#include "base/protocol/frame.hpp"
#include "client/ui/pen.hpp"
#include "client/view/camera.hpp"

namespace ib::client {

/// Where one try's missiles have been, and the player's shells.
class Flights {
public:
    /// Call once a tick.
    void advance(const Frame& frame);
    bool empty() const { return flights_.empty(); }

    /// As dashes: those that are not in the air in `now`.
    void draw_guides(ui::Pen& pen, const view::Camera& camera, const Frame& now = {}) const;
    /// In gold, each as far as it had come after that share of the try.
    void draw_lit(ui::Pen& pen, const view::Camera& camera, float share) const;

private:
    struct Flight {
        Id round = Id::none;
        Guidance law = Guidance::proportional;
        Ticks began = 0;
        std::vector<Vec2> points; ///< one a tick
    };

    std::vector<Flight> flights_;
};

} // namespace ib::client
