#pragma once

#include "rules/match/outfit.hpp"

#include <functional>

namespace ib::match {

/// Visits each list of the enemies and allies that the level ever brings.
void for_each_list_of_tanks(Level& level, const std::function<void(std::vector<EnemyPlacement>&)>& visit);

/// Gives several players more to fight, by the rules' `Odds` for their number.
void raise_the_odds(Outfit& outfit);

} // namespace ib::match
