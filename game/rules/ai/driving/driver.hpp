#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Ends the journey. The tank rolls to a stop.
void halt(Crew& crew, Errand errand = Errand::none);

/// Sets off for `goal`, or keeps going if it is on its way there. False if there is no way, or if the
/// search for one has to wait.
bool travel(Crew& crew, Errand errand, Vec2 goal);

/// Sets off straight for a point that the hull has a clear way to.
void dart(Crew& crew, Errand errand, Vec2 goal);

/// Follows its target by the shared search or, with no way there, gets as near as it can.
void chase(Crew& crew);

/// Pulls the route straight from where the tank now is, and notes if it has strayed.
void review_route(Crew& crew);

/// Turns the hull on the spot. False if it already faces that way.
bool face(const Crew& crew, Vec2 way, Command& command);

/// This tick's throttle.
void drive(Crew& crew, Command& command);

} // namespace ib::ai
