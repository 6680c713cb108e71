#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Does all that a trigger of the world's script does, in order.
void perform_actions(World& world, const Trigger& trigger);

/// Keeps the radio's lines coming, one at a time. Call it once a tick.
void play_radio(World& world);

} // namespace ib::sim
