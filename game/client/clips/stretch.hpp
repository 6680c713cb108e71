#pragma once

#include "records/replay/replay.hpp"

namespace ib::client {

/// A part of a replay, in ticks that are counted through all its battles.
struct Stretch {
    Ticks from = 0;
    Ticks to = 0;
    /// Is shown after each battle whose last tick it reaches.
    Ticks aftermath = 0;
    /// Whom the camera is to hold. With none, it holds as many as it can.
    std::optional<Seat> star;
};

/// As much of a stretch as lies in one battle, in that battle's ticks.
struct Take {
    const replay::Battle* battle = nullptr;
    Ticks time_before = 0; ///< the battle, in the whole replay
    Ticks first = 0;
    Ticks length = 0; ///< with any aftermath
};

/// In order. They refer to the replay.
std::vector<Take> takes_of(const replay::Replay& replay, const Stretch& stretch);
Ticks length_of(std::span<const Take> takes);

/// A battle's frames, and after its last tick the same at rest.
class TakeReader {
public:
    explicit TakeReader(const Take& take) : track_(take.battle->track), last_(take.battle->ticks()) {}

    /// As `TrackReader::at`.
    const Frame& at(Ticks tick);

private:
    replay::TrackReader track_;
    Ticks last_;
    std::optional<Frame> rest_;
};

} // namespace ib::client
