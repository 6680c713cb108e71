#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Whether it holds now. It may be any condition that was read with this battle's level.
bool holds(const World& world, const Condition& condition);

/// One that counts to a number counts the level's own things. One that waits for all waits for extras too.
Share progress_of(const Story& story, const when::Met& met);

/// A number that changes whenever something that the condition counts happens again.
int occasions_of(const World& world, const Condition& condition);

} // namespace ib::sim
