#pragma once

#include "rules/match/match.hpp"

// What triggers cost while they wait.

namespace ib::bench {

/// The text of a switch and a crate, and of that many triggers of every sort in turn, none of which fires in
/// a horde's battle.
std::string idle_triggers(int count);

/// Mean microseconds for a tick of each.
struct TickPair {
    double without = 0;
    double with = 0;
};

/// Plays two `horde_battle`s that differ only in their triggers. They take turns tick by tick, so that
/// whatever else the machine is doing slows both alike.
TickPair time_side_by_side(match::Match& without, match::Match& with, Ticks ticks);

} // namespace ib::bench
