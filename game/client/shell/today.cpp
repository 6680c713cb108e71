#include "client/shell/today.hpp"

#include "rules/survival/seeds.hpp"

#include <fmt/format.h>

namespace ib::client {

std::uint64_t todays_seed() {
    return survival::daily_seed(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
}

std::string todays_date() {
    return date_of_daily(todays_seed());
}

std::string date_of_daily(std::uint64_t seed) {
    return fmt::format("{:04}-{:02}-{:02}", seed / 10'000, seed / 100 % 100, seed % 100);
}

std::uint64_t fresh_seed() {
    return survival::casual_seed(std::chrono::system_clock::now().time_since_epoch().count());
}

} // namespace ib::client
