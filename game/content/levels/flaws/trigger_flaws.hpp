#pragma once

#include "content/levels/flaws.hpp"
#include "content/levels/reach.hpp"

namespace ib {

/// Triggers that can never fire, doors that seal off the goal, and a level that no trigger can win.
std::vector<Flaw> find_trigger_flaws(const Level& level, const Rules& rules, const Reach& reach);

} // namespace ib
