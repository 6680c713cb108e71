#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// The only code that takes anything out of a battle: tanks leave wrecks, bosses change phase, all that is
/// spent goes, and locks on the dead are dropped. Everything else only lowers health or marks things spent.
void clear_casualties(World& world);

} // namespace ib::sim
