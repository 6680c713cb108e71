#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Wanders, roams or follows the level's route.
void patrol(Crew& crew);

/// Drives on to the route's next stop as soon as it has reached the last. False if it has no route.
bool follow_route(Crew& crew);

} // namespace ib::ai
