#pragma once

#include "base/core/random.hpp"

#include <chrono>

namespace ib::survival {

/// What a run's seed decides.
enum class Draw : std::uint8_t { arena, wave, landings, offer };

/// Each has a stream of its own, so two players on one seed meet the same waves however they play.
Random stream_for(std::uint64_t seed, Draw draw, int wave = 0);

/// The date's own digits, such as 20261225.
std::uint64_t daily_seed(std::chrono::year_month_day date);

/// Six digits: easy to pass on, and never a daily seed.
std::uint64_t casual_seed(std::uint64_t entropy);

/// `items` must not be empty.
template <class Items>
const auto& pick(Random& random, const Items& items) {
    return items[random.below(static_cast<int>(items.size()))];
}

} // namespace ib::survival
