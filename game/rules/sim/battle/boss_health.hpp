#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// The whole fight with that boss. Every point of damage to it or a part takes one from its health.
BossState boss_state(const World& world, const Tank& boss);

} // namespace ib::sim
