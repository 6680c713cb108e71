#pragma once

#include "base/protocol/command.hpp"
#include "rules/sim/world.hpp"

#include <span>

namespace ib::sim {

/// Runs the rules for one sixtieth of a second. `commands` has one for each of `world.tanks`, in order.
void run_tick(World& world, std::span<const Command> commands);

} // namespace ib::sim
