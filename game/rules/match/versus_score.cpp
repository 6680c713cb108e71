#include "rules/match/versus_score.hpp"

#include "rules/sim/rivals.hpp"

namespace ib::match {

VersusScore::VersusScore(std::size_t seats, std::span<const Team> teams, int target) : target_(target) {
    expects(target >= 1, "a match takes at least one win");
    for (Seat seat = 0; seat < seats; ++seat) {
        lines_.push_back({.team = sim::side_of(seat, teams)});
    }
}

void VersusScore::add_round(const Frame& last) {
    expects(last.round && last.outcome != Outcome::running && last.cockpits.size() == lines_.size(),
            "it is the end of a round of this match");
    expects(!champion(), "the match is not over");
    ++rounds_;
    const std::optional<Seat> winner = last.round->winner;
    for (Seat seat = 0; seat < lines_.size(); ++seat) {
        Line& line = lines_[seat];
        line.wins += winner && lines_[*winner].team == line.team ? 1 : 0;
        line.kills += last.cockpits[seat].contribution.kills;
        line.bends += last.cockpits[seat].contribution.bends;
    }
}

std::vector<std::vector<Seat>> VersusScore::sides() const {
    std::vector<std::vector<Seat>> sides;
    for (Seat seat = 0; seat < lines_.size(); ++seat) {
        const auto own = std::ranges::find(sides, lines_[seat].team, [&](const std::vector<Seat>& side) {
            return lines_[side.front()].team;
        });
        (own != sides.end() ? *own : sides.emplace_back()).push_back(seat);
    }
    return sides;
}

std::optional<Seat> VersusScore::champion() const {
    const auto found = std::ranges::find(lines_, target_, &Line::wins);
    return found != lines_.end() ? std::optional<Seat>(found - lines_.begin()) : std::nullopt;
}

bool VersusScore::match_point() const {
    return !champion() && std::ranges::count(lines_, target_ - 1, &Line::wins) > 0;
}

} // namespace ib::match
