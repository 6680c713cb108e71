#pragma once

#include "base/core/random.hpp"
#include "tools/bot/skill.hpp"

namespace ib::bot {

/// A hand that follows a moving mark well, takes a moment to reach a new one, and is never quite steady.
class Mouse {
public:
    explicit Mouse(Random random) : random_(random) {}

    /// Moves on by one tick, and returns the heading that the turret gets.
    Degrees follow(const Skill& skill, Degrees wanted);

    /// Where the bot believes that it is pointing: it does not know of its own unsteadiness.
    Degrees believed() const { return wanted_ + lag_; }
    bool settled() const;

private:
    Random random_;
    Degrees wanted_ = 0;
    Degrees lag_ = 0;
    Degrees wander_ = 0;
    Degrees wander_goal_ = 0;
    Ticks until_next_wander_ = 0;
};

} // namespace ib::bot
