#pragma once

#include "base/core/json_line.hpp"
#include "cli/common.hpp"
#include "client/hud/screenshot.hpp"
#include "records/replay/recorder.hpp"
#include "tools/bot/bot.hpp"

// What `sim`, `survival --bot` and the benchmarks share: battles that nobody sits at.

namespace ib::cli {

// These throw a `UsageError` if there is no such skill.
bot::Skill load_skill(std::string_view name);
bot::Bot make_bot(const match::Match& battle, std::string_view skill,
                  bot::Handicap handicap = bot::Handicap::none);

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
    /// `battle` has not begun. `level` is its file, if it has one, and `drivers` are who its replay credits.
    OutputWriter(const match::Match& battle, OutputFiles files, const std::filesystem::path& level,
                 std::vector<std::string> drivers, const CommonOptions& common, Diagnostics& diagnostics);

    void after_tick(std::span<const Command> commands);
    void save();

private:
    const match::Match& battle_;
    OutputFiles files_;
    Diagnostics& diagnostics_;
    std::optional<client::Screenshot> picture_;
    std::optional<replay::Recorder> recorder_;
    replay::Testimony testimony_;
};

/// How the battle ended, and what is needed to fight it again.
JsonValue ending_of(const match::Match& battle);

} // namespace ib::cli
