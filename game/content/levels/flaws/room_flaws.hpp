#pragma once

#include "content/levels/flaws/inspection.hpp"

namespace ib {

/// Tanks that start or land in a wall or on each other, and patrols that lead into a wall.
void check_room_for_tanks(Inspection& in);
/// Whether it stands in a wall that neither breaks nor opens.
bool is_walled_in(const Inspection& in, const EnemyPlacement& tank);

} // namespace ib
