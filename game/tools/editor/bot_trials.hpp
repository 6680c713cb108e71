#pragma once

#include "tools/balance/study.hpp"
#include "tools/bot/bot.hpp"

namespace ib::editor {

/// The bot's tries at a level on `normal`, played a tick at a time so that a window can stay lively.
class BotTrials {
public:
    /// For each of the expert and the average player.
    static constexpr int tries = 7;

    BotTrials(std::shared_ptr<const Rules> rules, std::shared_ptr<const Level> level,
              std::vector<bot::Skill> skills);

    void tick();
    bool finished() const { return average().tries() == tries; }

    const balance::Series& expert() const { return study_.reference().expert; }
    const balance::Series& average() const { return study_.reference().average; }
    /// By the same rule as the campaign's. Nothing until the expert has won.
    std::optional<Medals> medals() const;

private:
    std::shared_ptr<const Rules> rules_;
    std::vector<bot::Skill> skills_;
    balance::Study study_;
    std::optional<match::Match> battle_;
    std::optional<bot::Bot> player_;
};

} // namespace ib::editor
