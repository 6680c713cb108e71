#pragma once

#include "rules/sim/things.hpp"

namespace ib::sim {

/// Two different players on one side.
inline bool are_friends(const Tank& one, const Tank& other) {
    return one.is_player && other.is_player && one.team == other.team && one.id != other.id;
}

/// It is in the battle only because there are several seats.
inline bool is_extra(const Tank& tank) {
    return tank.placement != nullptr && tank.placement->extra;
}

} // namespace ib::sim
