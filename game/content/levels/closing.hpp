#pragma once

#include "content/levels/level.hpp"

namespace ib {

/// The triggers that close an arena in, one for each ring. Together they cover all that a tank could ever
/// stand on, and leave every wall that cannot be broken, to bend shots round.
std::vector<Trigger> closing_triggers(const Level& arena, const Rules& rules);

} // namespace ib
