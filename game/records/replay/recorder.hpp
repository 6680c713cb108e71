#pragma once

#include "records/replay/replay.hpp"
#include "rules/match/match.hpp"

namespace ib::replay {

/// As `Replay::difficulty_toml` holds it.
std::string toml_of(Difficulty difficulty);

/// Records one battle as it is played.
class Recorder {
public:
    /// `match` has not begun. There is a driver for each of its seats: see `Replay::drivers`.
    Recorder(const match::Match& match, std::vector<std::string> drivers, const Liveries& liveries);
    /// With the same in every seat.
    Recorder(const match::Match& match, const std::string& driver)
        : Recorder(match, std::vector(match.setup().seats, driver), first_liveries) {}

    /// Call after each tick, with each seat's command and its frame. Ticks after the outcome, or past
    /// `longest_replay`, are left out.
    void add(const match::Match& match, std::span<const Command> seats, const Frame& frame);
    void add(const match::Match& match, const Command& only_seat, const Frame& frame) {
        add(match, {&only_seat, 1}, frame);
    }

    std::vector<Command> commands(Seat seat = 0) const { return commands_.at(seat).items(); }
    /// The battle so far. With no `level_id`, the level goes by its file's name.
    Replay replay(std::string level_id = "") const;

private:
    Replay replay_;                           ///< all but what grows with each tick
    std::vector<LongList<Command>> commands_; ///< by seat
    LongList<std::uint16_t> tick_hashes_;
    TrackWriter track_;
};

} // namespace ib::replay
