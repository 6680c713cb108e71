#pragma once

#include "base/protocol/frame.hpp"
#include "client/hud/underlay.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"

namespace ib::screens {

/// Armour that has just been lost, which lingers on its gauge.
struct Wound {
    int health_before = 0;
    float freshness = 0; ///< from 1 down to 0
};

struct DashboardPlaces {
    ui::Rect gauges;
    std::optional<ui::Rect> timers; ///< at the left, while a pick-up lasts
};

/// The foot of the HUD: the state of the player's own tank.
DashboardPlaces draw_dashboard(ui::Pen& pen, const ui::Words& words, const Frame& frame, Seat seat,
                               Wound wound, ui::Rect strip, const Underlay& under);

} // namespace ib::screens
