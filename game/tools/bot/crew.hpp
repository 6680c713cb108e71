#pragma once

#include "base/core/random.hpp"
#include "tools/bot/bot.hpp"

#include <optional>
#include <vector>

namespace ib::bot {

/// The bot in any of the seats of any match. In survival it takes a repair when it is down to half its
/// health, and otherwise any card; and it chooses after the people, so that it never starts their clock.
///
///     Crew crew(match, skill);
///     match.tick(crew.act(match.frame()));
class Crew {
public:
    /// By seat. One with no skill, or beyond the list, is a person's. `match` must outlive it, and not move.
    Crew(const match::Match& match, const std::vector<std::optional<Skill>>& skills,
         Handicap handicap = Handicap::none);
    /// In every seat.
    Crew(const match::Match& match, const Skill& skill, Handicap handicap = Handicap::none);

    /// Call once a tick, with the latest frame. Gives a command for every seat; those of people are blank.
    std::vector<Command> act(const Frame& frame);
    bool drives(Seat seat) const { return !people_[seat]; }

private:
    struct Member {
        Seat seat = 0;
        Skill skill;
        Random random;
        /// None during a choice of upgrade: afterwards a new one is shown the upgraded tank.
        std::optional<Bot> bot;
    };

    std::uint8_t choose(Member& member, const Frame& frame) const;

    const match::Match* match_;
    Handicap handicap_;
    People people_;
    std::vector<Member> members_;
};

} // namespace ib::bot
