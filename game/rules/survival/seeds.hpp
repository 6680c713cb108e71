#pragma once

#include "base/core/contract.hpp"
#include "base/core/hasher.hpp"

#include <chrono>

namespace ib::survival {

/// What a run's seed decides.
enum class Draw : std::uint8_t { arena, wave, landings, offer };

/// Each has a stream of its own, so two players on one seed meet the same waves however they play.
inline Random stream_for(std::uint64_t seed, Draw draw, int wave = 0) {
    Hasher hasher;
    hasher.add(seed, draw, wave);
    return Random(hasher.value());
}

/// The date's own digits, such as 20261225.
inline std::uint64_t daily_seed(std::chrono::year_month_day date) {
    const auto year = static_cast<std::uint64_t>(static_cast<int>(date.year()));
    return (year * 100 + static_cast<unsigned>(date.month())) * 100 + static_cast<unsigned>(date.day());
}

/// Six digits: easy to pass on, and never a daily seed.
inline std::uint64_t casual_seed(std::uint64_t entropy) {
    return 100'000 + Random(entropy).next() % 900'000;
}

template <class Items>
const auto& pick(Random& random, const Items& items) {
    expects(!items.empty(), "there is something to pick");
    return items[random.below(static_cast<int>(items.size()))];
}

} // namespace ib::survival
