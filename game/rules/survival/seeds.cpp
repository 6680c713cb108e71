#include "rules/survival/seeds.hpp"

#include "base/core/hasher.hpp"

namespace ib::survival {

Random stream_for(std::uint64_t seed, Draw draw, int wave) {
    Hasher hasher;
    hasher.add(seed, draw, wave);
    return Random(hasher.value());
}

std::uint64_t daily_seed(std::chrono::year_month_day date) {
    const auto year = static_cast<std::uint64_t>(static_cast<int>(date.year()));
    return (year * 100 + static_cast<unsigned>(date.month())) * 100 + static_cast<unsigned>(date.day());
}

std::uint64_t casual_seed(std::uint64_t entropy) {
    return 100'000 + Random(entropy).next() % 900'000;
}

} // namespace ib::survival
