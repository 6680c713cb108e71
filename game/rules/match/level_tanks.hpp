#pragma once

#include "content/levels/level.hpp"

#include <functional>

// The enemies and allies that a level ever brings: at its start, in waves and by triggers.

namespace ib::match {

void for_each_list_of_tanks(Level& level, const std::function<void(std::vector<EnemyPlacement>&)>& visit);

/// Gives each a changed copy of its kind. Those of a side that shared a kind still do.
void change_each_kind(Level& level, const std::function<void(TankKind&, Team)>& change);

} // namespace ib::match
