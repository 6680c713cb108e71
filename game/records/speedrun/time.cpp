#include "records/speedrun/time.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

namespace ib::speedrun {
namespace {

using namespace std::chrono_literals;
using TimerUnits = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
using TickUnits = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

constexpr std::size_t fraction_digits = 9;

std::optional<int> number_up_to(int most, std::string_view digits) {
    const auto number = parse_number<unsigned>(digits);
    return number && *number <= static_cast<unsigned>(most) ? std::optional<int>(*number) : std::nullopt;
}

} // namespace

Time time_of(Ticks ticks) {
    return std::chrono::round<TimerUnits>(TickUnits(ticks));
}

Ticks nearest_ticks(Time time) {
    return static_cast<Ticks>(std::chrono::round<TickUnits>(time).count());
}

bool beats(Time time, std::optional<Time> other) {
    return !other || time + 1us < *other;
}

std::string time_text(std::optional<Time> time, int decimals) {
    if (!time) {
        return "–";
    }
    Time unit = 1s;
    for (int place = 0; place < decimals; ++place) {
        unit /= 10;
    }
    const Time shown = (*time + unit / 2) / unit * unit;
    const std::string fraction = decimals > 0 ? fmt::format(".{:0{}}", shown % 1s / unit, decimals) : "";
    const std::string seconds = fmt::format("{:02}{}", shown % 1min / 1s, fraction);
    return shown < 1h ? fmt::format("{}:{}", shown / 1min, seconds)
                      : fmt::format("{}:{:02}:{}", shown / 1h, shown % 1h / 1min, seconds);
}

std::string exact_text(Time time) {
    const Time size = std::chrono::abs(time);
    const std::string days = size < 24h ? "" : fmt::format("{}.", size / 24h);
    const std::string fraction =
        size % 100ns == 0ns ? fmt::format("{:07}", size % 1s / 100ns) : fmt::format("{:09}", size % 1s / 1ns);
    return fmt::format("{}{}{:02}:{:02}:{:02}.{}", time < 0ns ? "-" : "", days, size % 24h / 1h,
                       size % 1h / 1min, size % 1min / 1s, fraction);
}

std::optional<Time> parse_time(std::string_view text) {
    const bool negative = text.starts_with('-');
    const std::vector<std::string_view> parts = split(text.substr(negative ? 1 : 0), ':');
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const std::size_t day_dot = parts[0].find('.');
    const bool has_days = day_dot != std::string_view::npos;
    const std::size_t point = parts[2].find('.');
    std::string fraction(point == std::string_view::npos ? "" : parts[2].substr(point + 1));
    if (fraction.size() > fraction_digits) {
        return std::nullopt;
    }
    fraction.resize(fraction_digits, '0');

    const auto days =
        number_up_to(static_cast<int>(longest_run.count()), has_days ? parts[0].substr(0, day_dot) : "0");
    const auto hours = number_up_to(999, parts[0].substr(has_days ? day_dot + 1 : 0));
    const auto minutes = number_up_to(59, parts[1]);
    const auto seconds = number_up_to(59, parts[2].substr(0, point));
    const auto rest = number_up_to(999'999'999, fraction);
    if (!days || !hours || !minutes || !seconds || !rest) {
        return std::nullopt;
    }
    const Time size = *days * 24h + *hours * 1h + *minutes * 1min + *seconds * 1s + *rest * 1ns;
    return size > longest_run ? std::nullopt : std::optional(negative ? -size : size);
}

std::string date_text(Date date, DateStyle style) {
    const auto midnight = std::chrono::floor<std::chrono::days>(date);
    const std::chrono::year_month_day calendar(midnight);
    const auto year = static_cast<int>(calendar.year());
    const auto month = static_cast<unsigned>(calendar.month());
    const auto day = static_cast<unsigned>(calendar.day());
    const std::chrono::seconds clock = date - midnight;
    const std::string days = style == DateStyle::livesplit
                                 ? fmt::format("{:02}/{:02}/{:04}", month, day, year)
                                 : fmt::format("{:04}-{:02}-{:02}", year, month, day);
    const std::string minute = fmt::format("{} {:02}:{:02}", days, clock / 1h, clock % 1h / 1min);
    return style == DateStyle::brief ? minute : fmt::format("{}:{:02}", minute, clock % 1min / 1s);
}

std::optional<Date> parse_date(std::string_view text, DateStyle style) {
    const std::size_t gap = text.find(' ');
    std::vector<std::string_view> parts = split(text.substr(0, gap), style == DateStyle::own ? '-' : '/');
    if (gap == std::string_view::npos || parts.size() != 3) {
        return std::nullopt;
    }
    std::ranges::rotate(parts, style == DateStyle::own ? parts.begin() : parts.end() - 1);
    const auto year = number_up_to(9999, parts[0]);
    const auto month = number_up_to(12, parts[1]);
    const auto day = number_up_to(31, parts[2]);
    const std::optional<Time> clock = parse_time(text.substr(gap + 1));
    if (!year || !month || !day || !clock || *clock < 0h || *clock >= 24h) {
        return std::nullopt;
    }
    const std::chrono::year_month_day calendar = std::chrono::year(*year) / *month / *day;
    return calendar.ok()
               ? std::optional(std::chrono::sys_days(calendar) + std::chrono::floor<Date::duration>(*clock))
               : std::nullopt;
}

} // namespace ib::speedrun
