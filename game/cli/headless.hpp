#pragma once

#include "base/core/json.hpp"
#include "cli/common.hpp"
#include "client/hud/screenshot.hpp"
#include "records/replay/recorder.hpp"

// What `sim` and `survival --bot` share: battles with no display.

namespace ib::cli {

/// The files that `--screenshot` and `--record` name. Empty for one that is not wanted.
struct Keepsakes {
    std::string screenshot;
    std::string record;
};

/// Throws a `UsageError` if a battle that long is to be recorded, and no replay could hold it.
void refuse_overlong_record(const Keepsakes& files, Ticks ticks);

/// Watches a battle, to make its keepsakes. Any problem goes to `diagnostics`.
class Onlooker {
public:
    /// `battle` has not begun. `level` is its file, if it has one, and `driver` is who its replay credits.
    Onlooker(const match::Match& battle, Keepsakes files, const std::filesystem::path& level,
             std::string driver, const CommonOptions& common, Diagnostics& diagnostics);

    void after_tick(const Command& command);
    void save();

private:
    const match::Match& battle_;
    Keepsakes files_;
    Diagnostics& diagnostics_;
    std::optional<screens::Screenshot> picture_;
    std::optional<replay::Recorder> recorder_;
};

/// How the battle ended, and what is needed to fight it again.
Json ending_of(const match::Match& battle);

} // namespace ib::cli
