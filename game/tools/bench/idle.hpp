#pragma once

#include "rules/match/match.hpp"

// The other half of `bench battle`: what a tick costs when almost nothing moves, on two sizes of map.

namespace ib::bench {

inline constexpr int small_field = 51;
inline constexpr int large_field = 511;

/// A square with a brick on every other tile, so that none is buried. The player and one drone are in
/// opposite corners.
match::Setup brick_field(std::shared_ptr<const Rules> rules, int side, const Difficulty& difficulty);

/// Mean microseconds a tick.
struct IdleTimes {
    double small = 0;
    double large = 0;
};

IdleTimes time_idling(const std::shared_ptr<const Rules>& rules, const Difficulty& difficulty);

} // namespace ib::bench
