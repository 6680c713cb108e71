#pragma once

#include "rules/sim/shots/launching.hpp"
#include "rules/sim/world.hpp"

// The arc: the real missile code, flown ahead of time on a copy of the missile.

namespace ib::sim {

/// The pose that a tank will have on the next tick if it keeps its velocity and its aim.
Pose next_pose(const World& world, const Tank& tank);

/// One arc for each round of `weapon`, launched on the next tick from `pose`. The target is taken to
/// keep its velocity and all else to stand still. Empty unless the rounds are missiles or lobs.
std::vector<Arc> predict_arcs(const World& world, const Tank& tank, const Weapon& weapon, const Pose& pose);

} // namespace ib::sim
