#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// How far the players have come with the level's objective.
ObjectiveState objective_state(const World& world);

/// Settles the outcome once the objective is met or has failed. Meeting it wins even on the tick of a defeat,
/// but a trigger's verdict comes before both.
void judge_battle(World& world);

} // namespace ib::sim
