#pragma once

#include <cstdint>
#include <string>

// All that survival takes from outside the rules: the date, and luck.

namespace ib::client {

/// The same for every player on one day by UTC.
std::uint64_t todays_seed();
/// "2026-12-25", by UTC.
std::string todays_date();
/// The same for the day whose seed that is.
std::string date_of_daily(std::uint64_t seed);
std::uint64_t fresh_seed();

} // namespace ib::client
