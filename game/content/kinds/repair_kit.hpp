#pragma once

#include "content/kinds/scenery.hpp"

namespace ib {

/// Such a pick-up lies where it is until a player who is hurt touches it.
inline bool only_repairs(const PickupKind& kind) {
    return kind.shield == 0 && kind.rapid_fire == 0 && kind.mines == 0 && kind.flares == 0 && !kind.weapon;
}

} // namespace ib
