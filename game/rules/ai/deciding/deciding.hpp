#pragma once

#include "rules/ai/agent.hpp"

#include <span>

// The steps of a thought, which `Minds` takes for each tank a few times a second.

namespace ib::ai {

/// The tanks of one side that the other's minds may choose to fight.
using Quarries = std::span<const sim::Tank* const>;

/// Chooses a target, and finds what the tank can see, hear and remember of it.
void perceive(Agent& agent, Quarries quarries);

/// Its target has left the battle, so its next thought cannot wait.
bool has_lost_quarry(const Agent& agent);

/// Counts the time wasted on a target that sits still. A tank that has had to press in stays single-minded
/// until the target moves.
void watch_for_stalemate(Agent& agent);

/// Rewards or punishes the present tactic, once it has shown how it works out.
void learn(Agent& agent, Learning& learning);

/// Chooses among the four states, from what the tank has just perceived.
void choose_tactic(Agent& agent, const Learning& learning);

/// Decides where to drive, and how fast, for any state but `patrol`.
void manoeuvre(Agent& agent);

/// Drives to where a trigger has sent it, whatever its state. False if it has no such order, or has arrived.
bool obey_orders(Agent& agent);

/// Wanders, roams or follows the level's route.
void patrol(Agent& agent);

/// Decides whether an escort that has somewhere to go is to stand until a player comes nearer.
void wait_for_players(Agent& agent);

/// Drives on to the route's next stop as soon as it has reached the last. False if it has no route.
bool follow_route(Agent& agent);

/// Gives the squad tanks nearest each player a slot each on a half ring, in the order that they already
/// stand, so that their ways never cross. `minds` is parallel to the world's tanks.
void form_squads(const sim::World& world, std::span<Mind> minds);

} // namespace ib::ai
