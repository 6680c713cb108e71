#pragma once

#include "rules/sim/world.hpp"

// Relays: things that a player can lock, and that send a missile on.

namespace ib::sim {

/// Where a living tank or a relay is, and how it moves. Nothing for any other id.
std::optional<HomingTarget> locate(const World& world, Id id);

/// With what it is linked to, and whom it now sees for a missile of that side. For no side in
/// particular, that is the nearest of any.
RelayState state_of(const World& world, const Relay& relay, Team side = Team::neutral);

/// If a player's or an ally's missile has come to a relay on its way from `from`, sends it on and returns
/// that relay. It is caught only by the one that it homes on, or with no target by any that it has not been
/// through.
const Relay* pass_through_relay(const World& world, Missile& missile, Vec2 from);

} // namespace ib::sim
