#pragma once

#include "base/protocol/frame.hpp"

namespace ib {

/// That player is down, and has a friend who could still come.
inline bool awaits_help(const Frame& frame, Seat seat) {
    const TankState& wreck = frame.player(seat);
    return wreck.health <= 0 && frame.outcome == Outcome::running &&
           std::ranges::any_of(frame.players(), [&](const TankState& other) {
               return other.health > 0 && other.team == wreck.team;
           });
}

} // namespace ib
