#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Whether it holds now. It may be any condition that was read with this battle's level.
bool holds(const World& world, const Condition& condition);

/// A number that changes whenever something that the condition counts happens again.
int occasions_of(const World& world, const Condition& condition);

} // namespace ib::sim
