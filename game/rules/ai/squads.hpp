#pragma once

#include "rules/ai/mind.hpp"
#include "rules/sim/world.hpp"

#include <span>

namespace ib::ai {

/// Gives the squad tanks nearest the player a slot each on a half ring, in the order that they already
/// stand, so that their ways never cross. `minds` is parallel to the world's tanks.
void form_squad(const sim::World& world, std::span<Mind> minds);

} // namespace ib::ai
