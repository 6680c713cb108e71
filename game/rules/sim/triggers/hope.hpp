#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// True once a battle that only a trigger can win has none left that could, and none is about to end it.
/// Where there is doubt, there is hope.
bool is_hopeless(const World& world);

} // namespace ib::sim
