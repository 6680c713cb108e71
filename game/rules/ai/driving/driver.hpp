#pragma once

#include "rules/ai/agent.hpp"

#include <span>

namespace ib::ai {

/// Ends the journey. The tank rolls to a stop.
void halt(Agent& agent, DrivingReason errand = DrivingReason::none);

/// Sets off for `goal`, or keeps going if it is on its way there. False if there is no way, or if the
/// search for one has to wait.
bool travel(Agent& agent, DrivingReason errand, Vec2 goal);

/// Sets off straight for a point that the hull has a clear way to. False if none is given.
bool drive_straight(Agent& agent, DrivingReason errand, std::optional<Vec2> goal);

/// Sets off along a path that has already been found. False if it is empty.
bool drive_along(Agent& agent, DrivingReason errand, std::span<const Tile> path);

/// Follows its target by the shared search or, with no way there, gets as near as it can.
void chase(Agent& agent);

/// Pulls the route straight from where the tank now is, and notes if it has strayed.
void review_route(Agent& agent);

/// Turns the hull on the spot. False if it already faces that way.
bool face(const Agent& agent, Vec2 way, Command& command);

/// This tick's throttle.
void drive(Agent& agent, Command& command);

} // namespace ib::ai
