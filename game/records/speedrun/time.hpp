#pragma once

#include "base/core/ticks.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ib::speedrun {

/// Runs are timed in ticks, but a time from LiveSplit can fall between two.
using Time = std::chrono::nanoseconds;

/// By UTC.
using Date = std::chrono::sys_seconds;

/// Much more would not fit in `Ticks`.
inline constexpr std::chrono::days longest_run{365};

/// To the nearest 100 ns, which is as fine as LiveSplit counts.
Time time_of(Ticks ticks);
Ticks nearest_ticks(Time time);

/// Any time beats none. One that differs only by rounding is a tie, and beats nothing.
bool beats(Time time, std::optional<Time> other);

/// "0:23.417", or "1:02:03.050", rounded to so many `decimals`. A dash for none. `time` must not be negative.
std::string time_text(std::optional<Time> time, int decimals = 3);

/// In full, as LiveSplit spells it: "[-][d.]hh:mm:ss.fraction".
std::string exact_text(Time time);
/// The fraction may be left out. Nothing for a time past `longest_run`.
std::optional<Time> parse_time(std::string_view text);

/// The game's own is "2026-12-25 09:30:00", and LiveSplit's "12/25/2026 09:30:00". A brief one is the game's
/// own without its seconds, and cannot be parsed.
enum class DateStyle : std::uint8_t { own, livesplit, brief };

std::string date_text(Date date, DateStyle style);
std::optional<Date> parse_date(std::string_view text, DateStyle style);

} // namespace ib::speedrun
