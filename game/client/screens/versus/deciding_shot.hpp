#pragma once

#include "base/protocol/frame.hpp"

#include <deque>

namespace ib::client {

/// What ended a round, as its last frames tell it.
struct DecidingShot {
    enum class Means : std::uint8_t { missile, shell, lob, mine, ram, blast, ground };

    std::size_t first = 0;  ///< the frame to show it from: a moment before the launch
    std::size_t strike = 0; ///< the one in which the round was settled
    std::optional<Seat> victim;
    std::optional<Seat> shooter; ///< none if it was no player's doing
    Means means = Means::blast;
    std::optional<Trick> trick; ///< the finest that it earned
    Degrees turned = 0;         ///< 0 unless it was a bend
};
constexpr auto names_of(DecidingShot::Means /*tag*/) {
    return name_list("missile", "shell", "lob", "mine", "ram", "blast", "ground");
}

/// The most of a round that is ever shown again, before its end.
inline constexpr Ticks longest_look_back = to_ticks(3.5F);

/// `frames` are consecutive, and the last of them, at least, has an outcome.
DecidingShot deciding_shot_in(const std::deque<Frame>& frames);

} // namespace ib::client
