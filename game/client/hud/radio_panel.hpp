#pragma once

#include "client/hud/tank_places.hpp"
#include "client/input/prompts.hpp"

namespace ib::client {

/// The line that is on the radio. It slides in at the top left of `field`, past any relay, and thins over
/// a tank. Returns its place.
ui::Rect draw_radio(ui::Pen& pen, const Prompts& prompts, const RadioState& radio, ui::Rect field,
                    const TankPlaces& under);

} // namespace ib::client
