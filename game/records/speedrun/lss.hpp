#pragma once

#include "base/core/files.hpp"
#include "records/speedrun/splits.hpp"

// LiveSplit's files of splits.

namespace ib::speedrun {

inline constexpr std::string_view lss_game_name = "Iron Bearing";
/// Years of history, and a picture for each segment, make real ones large.
inline constexpr std::size_t largest_lss_file = 32 * megabyte;

struct LssSegment {
    std::string name;
    std::optional<Time> split;
    std::optional<Time> best;
};

/// What the game can use of a file, which may be any game's.
struct LssRun {
    std::string game;
    std::string category;
    int tries = 0;
    std::vector<LssSegment> segments;
};

/// Each time is given as both real time and game time, so that it shows whichever the timer compares with.
std::string lss_text(const LssRun& run);

/// Reads any version. It takes game time where there is any, and else real time.
std::optional<LssRun> parse_lss(std::string_view bytes, const std::string& file_name,
                                Diagnostics& diagnostics);

} // namespace ib::speedrun
