#pragma once

#include "rules/sim/world.hpp"

namespace ib::sim {

/// Call it at the end of each tick up to the outcome's, with the same record. The challenge need not be the
/// level's.
void watch(const World& world, const Challenge& challenge, ChallengeRecord& record);

/// Whether the battle is won, and the challenge with it.
inline bool is_earned(const World& world, const ChallengeRecord& record) {
    return world.outcome == Outcome::won && record.holds;
}

/// How the level's own stand.
std::vector<ChallengeState> challenges_in(const World& world);

} // namespace ib::sim
