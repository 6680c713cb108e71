#pragma once

#include "rules/match/match.hpp"
#include "rules/survival/plan.hpp"
#include "tools/bot/bot.hpp"

namespace ib::bot {

/// The bot in a survival run. It takes a repair when it is down to half its health, and otherwise any card.
class SurvivalBot {
public:
    /// The run and the plan must outlive it.
    SurvivalBot(const match::Match& run, const survival::Plan& plan, Skill skill, Seat seat = 0);

    /// Call once a tick, with the run's latest frame.
    Command act(const Frame& frame);

private:
    std::uint8_t choose(const Frame& frame);

    const match::Match& run_;
    const survival::Plan& plan_;
    Skill skill_;
    Seat seat_;
    Random random_;
    /// None during a choice: afterwards a new one is shown the upgraded tank.
    std::optional<Bot> bot_;
};

} // namespace ib::bot
