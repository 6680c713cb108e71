#pragma once

#include "rules/match/match.hpp"

// The battle that `bench battle` times: a field of broken walls, on which every gunner chases the player.

namespace ib::bench {

/// 1,000 gunners get 128 by 128 tiles, and any other number as much room each. The player cannot be hurt.
/// `more` is any further text of the level's file.
match::Setup horde_battle(std::shared_ptr<const Rules> rules, int gunners, const Difficulty& difficulty,
                          std::uint64_t seed, std::string_view more = "");

/// Drives laps of the clearing in the middle, so that the chasers' paths keep going out of date.
Command horde_quarry(Ticks tick);

/// Times are microseconds, and all but the percentile are means over the ticks.
struct HordeTimes {
    double tick = 0;
    double physics = 0;
    double tick_p99 = 0;
    double frame = 0;
    double chasing = 0; ///< enemies that know where the player is
    double moving = 0;
};

/// Plays a `horde_battle` that has not begun.
HordeTimes time_horde(match::Match& battle, Ticks ticks);

} // namespace ib::bench
