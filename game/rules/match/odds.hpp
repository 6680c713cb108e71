#pragma once

#include "rules/match/outfit.hpp"

namespace ib::match {

/// Gives several players more to fight, by the rules' `Odds` for their number.
void raise_the_odds(Outfit& outfit);

} // namespace ib::match
