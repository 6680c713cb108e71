#pragma once

#include "rules/sim/world.hpp"

// The one rule of who sees whom. In the dark, or if it is cloaked, a tank is seen by the other side only
// while
//   - a light falls on it, other than its own hooded one;
//   - its own light falls on one of them; or
//   - it is winding up an attack, or being hit;
// and for a glimpse afterwards. The players' side has eyesight, which is a short hooded light all round.
// A boss is too big to hide. Minds, locks, previews and frames ask `Tank::hidden_from`.

namespace ib::sim {

/// Sets the level's own light, with no glimpse of what it hides.
void begin_night(World& world);

/// Fades to day or to dark. Tanks come into view, or go out of it, half way.
void change_light(World& world, Daylight light, Seconds over);

/// Lets flashes come and go, and settles who is seen.
void spread_light(World& world);

/// Those of tanks first. Empty while there is nothing for light to show.
std::vector<LightState> lights_in(const World& world);

} // namespace ib::sim
