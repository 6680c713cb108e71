#pragma once

#include "rules/ai/crew.hpp"
#include "rules/ai/driving/neighbours.hpp"

#include <span>

namespace ib::ai {

/// Looks ahead for friends, and decides whether to follow, go round, wait, make way or ask for it.
/// `minds` is parallel to the world's tanks.
void mind_the_traffic(Crew& crew, const Neighbours& neighbours, std::span<Mind> minds);

} // namespace ib::ai
