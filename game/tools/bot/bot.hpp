#pragma once

#include "base/protocol/command.hpp"
#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "content/kinds/rules.hpp"
#include "tools/bot/skill.hpp"

#include <bitset>
#include <memory>

namespace ib::match {
class Match;
}

namespace ib::bot {

/// The seats that people drive. The bot is their wingman, and leaves the lead to them.
using People = std::bitset<most_seats>;

/// Plays one battle as a person does: frames in, commands out. It is given the rules, its own tank
/// and the look of the map, and never the level or the world.
///
///     Bot bot = bot_for(match, skill, seed);
///     match.tick(bot.act(match.frame()));
class Bot {
public:
    /// `rules` must outlive it.
    Bot(const Rules& rules, const Scene& scene, const TankKind& own_tank, const Skill& skill,
        std::uint64_t seed, Handicap handicap = Handicap::none, Seat seat = 0, People people = {});
    ~Bot();
    Bot(Bot&& other) noexcept;
    Bot& operator=(Bot&& other) noexcept;

    /// Call once a tick, with the latest frame.
    Command act(const Frame& frame);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// One that knows that seat's hull and the battle's modifiers, as a player would. `match` must outlive it.
Bot bot_for(const match::Match& match, const Skill& skill, std::uint64_t seed,
            Handicap handicap = Handicap::none, Seat seat = 0, People people = {});

} // namespace ib::bot
