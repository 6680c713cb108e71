#pragma once

#include "base/core/angle.hpp"

namespace ib {

/// What a tank has to say to a missile, besides armour and jamming. Each is off at 0. Distances are tiles.
struct Defences {
    float flak_range = 0; ///< hostile missiles this near are shot down...
    Degrees flak_arc = 0; ///< ...within this whole width of the hull's front
    /// It takes over a hostile missile this near, if it has a view of where that was launched.
    float steal_radius = 0;
    float shut_range = 0; ///< it cannot be hurt while it has a view of a player this near
    Degrees min_turn = 0; ///< shots glance off, but for a missile that has turned this far

    friend bool operator==(const Defences&, const Defences&) = default;
};

} // namespace ib
