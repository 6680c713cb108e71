#pragma once

#include "rules/ai/agent.hpp"

#include <optional>

namespace ib::ai {

// Choosing somewhere to be. Each tries a bounded number of places, and may find none.

/// A random point nearby that the hull can drive straight to.
std::optional<Vec2> wander_point(Agent& agent);

/// A reachable point some way off, and not where the tank has just been.
std::optional<Vec2> roam_point(Agent& agent);
/// The same, among the level's points of interest.
std::optional<Vec2> interesting_point(Agent& agent);

/// Near, and well out of the line from `threat`.
std::optional<Vec2> cover_from(const Agent& agent, Vec2 threat);

/// A short straight drive that opens the range, and if it can keeps the threat in view.
std::optional<Vec2> retreat_from(const Agent& agent, Vec2 threat);

/// The reachable tile nearest a target that it cannot drive to, with a view of it if any has one.
Tile vantage_on(const Agent& agent, Tile from, Vec2 target);

} // namespace ib::ai
