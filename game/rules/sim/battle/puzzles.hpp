#pragma once

#include "rules/sim/world.hpp"

// The rules of a level that has a `Puzzle`. In any other these do nothing.

namespace ib::sim {

/// By all the players together: what par is compared with.
int shots_fired(const World& world);

/// Takes each player's choice of guidance, where the puzzle offers one.
void choose_laws(World& world);

/// Gives up hope once every round is spent, and all has been still for the puzzle's `wait`.
void watch_puzzle(World& world);

/// Cuts off what the puzzle does not show of it, and with that all news of how the shot would end.
void shorten_arc(const World& world, Arc& arc);

} // namespace ib::sim
