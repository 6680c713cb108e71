#pragma once

#include "rules/match/match.hpp"
#include "rules/survival/plan.hpp"
#include "tools/bot/bot.hpp"

namespace ib::survival {

/// The bot in a survival run. It takes a repair when it is down to half its health, and otherwise any card.
class Autopilot {
public:
    /// The run and the plan must outlive it.
    Autopilot(const match::Match& run, const Plan& plan, bot::Skill skill);

    /// Call once a tick, with the run's latest frame.
    Command act(const Frame& frame);

private:
    std::uint8_t choose(const Frame& frame);

    const match::Match& run_;
    const Plan& plan_;
    bot::Skill skill_;
    Random random_;
    /// None during a choice: afterwards a new one is shown the upgraded tank.
    std::optional<bot::Bot> bot_;
};

} // namespace ib::survival
