#pragma once

#include "content/formats/data_table.hpp"
#include "content/kinds/rules.hpp"

namespace ib {

/// Checks what the table's own keys say of other things: its sprite, wreck, drop, parts and next
/// phase. Those names are put in lower case. `rules` must hold every kind already.
void check_links(DataTable& table, TankKind& kind, const Rules& rules);

/// The same for the player's tank or the base, which can have no parts or phases.
void check_friendly_links(DataTable& table, TankKind& kind, const Rules& rules);

} // namespace ib
