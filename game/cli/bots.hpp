#pragma once

#include "cli/common.hpp"
#include "tools/bot/bot.hpp"

namespace ib::cli {

struct BotOptions {
    std::optional<std::string> skill; ///< nothing without `--bot`
    bot::Handicap handicap = bot::Handicap::none;
};

void declare_bot_options(Syntax command, BotOptions& options);

/// Nothing if the bots' data is bad. Throws a `UsageError` if there is no such skill.
std::optional<bot::Skill> skill_named(const std::string& name, Diagnostics& diagnostics);

/// Nothing if none was asked for, or its data is bad. Throws a `UsageError` if there is no such skill.
std::optional<bot::Bot> make_bot(const BotOptions& options, const match::Match& battle,
                                 Diagnostics& diagnostics);

} // namespace ib::cli
