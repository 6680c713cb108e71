#pragma once

#include "rules/match/match.hpp"

// The battle that `bench battle` times: a field of broken walls, on which every gunner chases the player.

namespace ib::match {

/// 1,000 gunners get 128 by 128 tiles, and any other number as much room each. The player cannot be hurt.
Setup horde_battle(std::shared_ptr<const Rules> rules, int gunners, const Difficulty& difficulty,
                   std::uint64_t seed);

/// Drives laps of the clearing in the middle, so that the chasers' paths keep going out of date.
Command horde_quarry(Ticks tick);

} // namespace ib::match
