#pragma once

#include "content/levels/flaws/inspection.hpp"

namespace ib {

/// A gate with no switch, or with one that cannot be pressed.
void check_gates(Inspection& in);
/// A prop in a wall, or a pick-up that cannot be reached.
void check_props_and_pickups(Inspection& in);
/// A relay that is linked to no other.
void check_relay_links(Inspection& in);

} // namespace ib
