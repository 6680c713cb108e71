#pragma once

#include "base/core/diagnostics.hpp"
#include "content/levels/condition.hpp"

namespace ib {

/// Something more to try for in a battle. It only watches, so it changes nothing there.
struct Challenge {
    std::string text;
    Condition when;               ///< must hold at the moment of victory
    Condition once;               ///< must have held at some moment
    Condition never{when::Any{}}; ///< must have held at none
    Place place;
};

/// As many as the screens have room for.
inline constexpr std::size_t most_challenges = 3;

} // namespace ib
