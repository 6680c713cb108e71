#pragma once

#include "content/levels/level.hpp"
#include "rules/survival/plan.hpp"

namespace ib::survival {

/// A symmetrical level with no enemies. Every hull up to the plan's widest can drive from any place that
/// it fits to any other, without breaking a brick.
Level make_arena(const ArenaPlan& plan, const Rules& rules, std::uint64_t seed);

} // namespace ib::survival
