#pragma once

#include "records/speedrun/splits.hpp"

#include <limits>

// The attempts that splits remember. The whole book is written at every split, so they are limited, and the
// oldest go first.

namespace ib::speedrun {

/// On one course in one category.
inline constexpr std::size_t most_attempts = 500;
/// In a whole book. An attempt is one, and each segment that it finished is one more.
inline constexpr std::size_t most_history_entries = 10'000;
inline constexpr int highest_attempt_number = std::numeric_limits<int>::max() / 2;

using History = std::vector<PastAttempt>;

/// Those of `attempts` that are not in `history`, under any number.
History missing_from(const History& history, const History& attempts);

/// Puts those that it lacks in their places by date, and raises any number that is then out of order. Returns
/// how many it has gained.
int add_attempts(History& history, const History& attempts);

/// Counts a try that `is_new`. Otherwise it brings the one that began at that moment up to date.
void enter_attempt(Splits& splits, PastAttempt attempt, bool is_new);

/// Keeps to `most_history_entries`, at the cost of the longest histories.
void trim_histories(SplitBook& book);

} // namespace ib::speedrun
