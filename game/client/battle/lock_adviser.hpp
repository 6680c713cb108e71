#pragma once

#include "client/input/player_input.hpp"
#include "rules/match/match.hpp"

namespace ib::client {

/// Tells one player why they have no lock, for a moment after they have wanted one.
class LockAdviser {
public:
    /// While it is `teaching` it does not wait to be asked, and remarks on a missile with no target too.
    LockAdviser(Seat seat, bool teaching) : seat_(seat), teaching_(teaching) {}

    /// Call once a tick, with what the player's keys mean.
    void note(const Command& keys, const Frame& frame);
    /// `next` with any advice on it, or else the nearest enemy, if that is too far off.
    NextLock advise(NextLock next, const Frame& frame, const view::Camera& camera,
                    const match::Match& match) const;

private:
    Seat seat_;
    bool teaching_;
    Ticks asked_for_ = 0;  ///< left of the moment after a press that found nothing
    Ticks missed_for_ = 0; ///< and of that after a missile with no target
};

} // namespace ib::client
