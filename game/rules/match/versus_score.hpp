#pragma once

#include "base/protocol/frame.hpp"

namespace ib::match {

/// How a match of versus stands: a plain value, made from each round's last frame and nothing else.
class VersusScore {
public:
    /// What one seat has done in all the rounds so far.
    struct Line {
        Team team = Team::friendly;
        int wins = 0; ///< its side's
        int kills = 0;
        int bends = 0;

        friend bool operator==(const Line&, const Line&) = default;
    };

    VersusScore() = default;
    /// `teams` is as in `Setup`. The first side with `target` wins takes the match.
    VersusScore(std::size_t seats, std::span<const Team> teams, int target);

    /// `last` is of a round that is settled, in a match that is not. A draw scores for nobody.
    void add_round(const Frame& last);

    const std::vector<Line>& lines() const { return lines_; } ///< by seat
    int target() const { return target_; }
    int rounds() const { return rounds_; } ///< draws included
    /// The seats of each side, in order of their first.
    std::vector<std::vector<Seat>> sides() const;
    /// The first seat of the side that has taken the match.
    std::optional<Seat> champion() const;
    /// Some side needs one more win.
    bool match_point() const;

    friend bool operator==(const VersusScore&, const VersusScore&) = default;

private:
    std::vector<Line> lines_;
    int target_ = 1;
    int rounds_ = 0;
};

} // namespace ib::match
