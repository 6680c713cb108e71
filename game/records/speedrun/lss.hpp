#pragma once

#include "base/core/files.hpp"
#include "base/core/source.hpp"
#include "records/speedrun/splits.hpp"

// LiveSplit's files of splits, and the way between them and the game's own.

namespace ib::speedrun {

inline constexpr std::string_view lss_game_name = "Iron Bearing";
/// Years of history, and a picture for each segment, make real ones large.
inline constexpr std::size_t largest_lss_file = 32 * megabyte;

struct LssSegment {
    std::string name;
    std::optional<Time> split;
    std::optional<Time> best;
    std::optional<Time> real_split;
    std::optional<Time> real_best;
    std::ptrdiff_t offset = 0; ///< of its name, in the file's text
};

/// What the game can use of a file, which may be any game's.
struct LssRun {
    std::string game;
    std::string category;
    int tries = 0;
    std::vector<LssSegment> segments;
    std::vector<PastAttempt> history; ///< the latest, as far as the limits in history.hpp allow
};

std::string lss_text(const LssRun& run);

/// Reads any version. Where a split or a best has no game time, its real time stands for that too. What
/// cannot be read of the history, or of a real time beside a game time, is left out with a warning.
std::optional<LssRun> parse_lss(std::string_view bytes, const std::string& file_name,
                                Diagnostics& diagnostics);

/// "The Dust Bowl (Hard, assisted)"
std::string category_name(const Course& course, const career::Category& category);
/// Reads the end of such a name, if it has one of these difficulties in it.
std::optional<career::Category> category_in(std::string_view name, std::span<const std::string> difficulties);

LssRun exported(const Course& course, const Splits& splits);
/// As LiveSplit would name it, with nothing that Windows or POSIX forbids.
std::string file_name_for(const LssRun& run);

/// Its segments are the course's levels, by name and in order.
bool fits(const LssRun& run, const Course& course);
/// For a run that fits none: the one that it is nearest to, or the first if it shares no level with any.
const Course& likeliest_course(const LssRun& run, std::span<const Course> courses);
/// Why it does not fit, in words.
std::string misfit(const LssRun& run, const Course& course);
/// Where its first wrong segment is in `file`, which it was read from. The file's start if it has none.
Place misfit_place(const LssRun& run, const Course& course, const Source& file);

/// The times of a run that fits. Those that no run could have had are left out, with a warning, since they
/// would stand for ever.
Splits imported(const LssRun& run, const Course& course, const std::string& file_name,
                Diagnostics& diagnostics);

} // namespace ib::speedrun
