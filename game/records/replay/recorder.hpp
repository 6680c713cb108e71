#pragma once

#include "records/replay/replay.hpp"
#include "rules/match/match.hpp"

namespace ib::replay {

/// As `Replay::difficulty_toml` holds it.
std::string toml_of(Difficulty difficulty);

/// Records one battle as it is played.
class Recorder {
public:
    /// `match` has not begun, and has one seat. See `Replay::driver`.
    Recorder(const match::Match& match, std::string driver);

    /// Call after each tick, with its command and its frame. Ticks after the outcome, or past
    /// `longest_replay`, are left out.
    void add(const match::Match& match, const Command& command, const Frame& frame);

    std::vector<Command> commands() const { return commands_.items(); }
    /// The battle so far. With no `level_id`, the level goes by its file's name.
    Replay replay(std::string level_id = "") const;

private:
    Replay replay_; ///< all but what grows with each tick
    LongList<Command> commands_;
    LongList<std::uint16_t> tick_hashes_;
    TrackWriter track_;
};

} // namespace ib::replay
