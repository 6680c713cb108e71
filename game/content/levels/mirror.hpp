#pragma once

#include "content/levels/level.hpp"

namespace ib {

/// Swaps left and right in all that the level places, and in the way that the rules' terrain flows.
void mirror(Level& level, Rules& rules);

} // namespace ib
