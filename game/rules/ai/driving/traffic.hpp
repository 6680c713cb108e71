#pragma once

#include "rules/ai/agent.hpp"
#include "rules/ai/driving/neighbours.hpp"

#include <span>

namespace ib::ai {

/// Looks ahead for friends, and decides whether to follow, go round, wait, make way or ask for it.
/// `minds` is parallel to the world's tanks.
void watch_traffic(Agent& agent, const Neighbours& neighbours, std::span<Mind> minds);

/// It has stopped where it does no good, and will go no farther for being pressed: it is unarmed, or has come
/// as near its target as it can and has no shot.
bool is_dead_weight(const Agent& agent);

/// Where two tanks cannot pass, sends one to the nearest place that is off the other's route: a parked one,
/// or else the one of lower rank. True if one is now on its way.
bool settle_right_of_way(Agent& agent, Agent& other, const Neighbours& neighbours);

/// Sends off its line of fire any friend who is dead weight.
void clear_line_of_fire(Agent& agent, const Neighbours& neighbours, std::span<Mind> minds);

/// True until the tank that it is making way for has gone by.
bool still_giving_way(Agent& agent, std::span<const Mind> minds);

} // namespace ib::ai
