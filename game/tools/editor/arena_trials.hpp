#pragma once

#include "tools/balance/rounds.hpp"

namespace ib::editor {

/// Expert bots' rounds in an arena, with every lineup in turn, played a tick at a time.
class ArenaTrials {
public:
    static constexpr int rounds = 40;

    ArenaTrials(std::shared_ptr<const Rules> rules, std::shared_ptr<const Level> arena, bot::Skill skill)
        : setup_{.rules = std::move(rules), .level = std::move(arena)}, skill_(std::move(skill)) {}

    void tick();
    bool finished() const { return tally_.rounds() == rounds; }
    const balance::RoundTally& tally() const { return tally_; }
    /// One that has won more than luck would explain, counting from 0.
    std::optional<std::size_t> favoured_start() const;

private:
    match::Setup setup_;
    bot::Skill skill_;
    std::optional<balance::BotRound> round_;
    balance::RoundTally tally_;
};

} // namespace ib::editor
