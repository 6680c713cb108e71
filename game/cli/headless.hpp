#pragma once

#include "base/core/json_line.hpp"
#include "cli/common.hpp"
#include "client/hud/screenshot.hpp"
#include "records/replay/recorder.hpp"
#include "tools/bot/bot.hpp"

// What `sim`, `survival --bot` and the benchmarks share: battles that nobody sits at.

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

/// The files that `--screenshot` and `--record` name. Empty for one that is not wanted.
struct OutputFiles {
    std::string screenshot;
    std::string record;
};

/// Throws a `UsageError` if a battle that long is to be recorded, and no replay could hold it.
void refuse_overlong_record(const OutputFiles& files, Ticks ticks);

/// Watches a battle, to write those files. Any problem goes to `diagnostics`.
class OutputWriter {
public:
    /// `battle` has not begun. `level` is its file, if it has one, and `driver` is who its replay credits.
    OutputWriter(const match::Match& battle, OutputFiles files, const std::filesystem::path& level,
                 std::string driver, const CommonOptions& common, Diagnostics& diagnostics);

    void after_tick(const Command& command);
    void save();

private:
    const match::Match& battle_;
    OutputFiles files_;
    Diagnostics& diagnostics_;
    std::optional<client::Screenshot> picture_;
    std::optional<replay::Recorder> recorder_;
};

/// How the battle ended, and what is needed to fight it again.
JsonValue ending_of(const match::Match& battle);

} // namespace ib::cli
