#pragma once

#include "records/speedrun/lss.hpp"

// Between the game's records and LiveSplit's.

namespace ib::speedrun {

/// "The Dust Bowl (Hard, assisted)"
std::string category_name(const Course& course, const career::Category& category);
/// Reads the end of such a name, if it has one of these difficulties in it.
std::optional<career::Category> category_in(std::string_view name, std::span<const std::string> difficulties);

LssRun exported(const Course& course, const Splits& splits);
/// As LiveSplit would name it, with nothing that Windows or POSIX forbids.
std::string file_name_for(const LssRun& run);

/// Its segments are the course's levels, by name and in order.
bool fits(const LssRun& run, const Course& course);
/// Why it does not, in words.
std::string misfit(const LssRun& run, const Course& course);

/// The times of a run that fits. Those that no run could have had are left out, with a warning, since they
/// would stand for ever.
Splits imported(const LssRun& run, const Course& course, const std::string& file_name,
                Diagnostics& diagnostics);

} // namespace ib::speedrun
