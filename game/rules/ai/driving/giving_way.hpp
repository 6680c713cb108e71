#pragma once

#include "rules/ai/crew.hpp"
#include "rules/ai/driving/neighbours.hpp"

namespace ib::ai {

// Where two tanks cannot pass, one pulls into the nearest place that is off the other's route.

/// Sends one of two tanks that block each other to a lay-by: a parked one, or else the one of lower rank.
/// True if one is now on its way.
bool settle_right_of_way(Crew& crew, Crew& other, const Neighbours& neighbours);

/// True until the tank that it is making way for has gone by.
bool still_giving_way(Crew& crew);

} // namespace ib::ai
