#include "records/speedrun/history.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

namespace ib::speedrun {
namespace {

bool is_same_try(const PastAttempt& one, const PastAttempt& other) {
    return std::tie(one.started, one.ended, one.finish, one.segments) ==
           std::tie(other.started, other.ended, other.finish, other.segments);
}

std::size_t entries_in(const Splits& splits) {
    std::size_t entries = 0;
    for (const PastAttempt& attempt : splits.history) {
        entries += 1 + attempt.segments.size();
    }
    return entries;
}

/// Within its limit, and with numbers that rise.
void tidy_history(History& history) {
    if (history.size() > most_attempts) {
        history.erase(history.begin(), history.end() - most_attempts);
    }
    for (int last = 0; PastAttempt & attempt : history) {
        last = attempt.number = std::max(attempt.number, last + 1);
    }
}

} // namespace

History missing_from(const History& history, const History& attempts) {
    // Each answers for one alone, since two quick resets can look just alike.
    std::vector<const PastAttempt*> unmatched(history.size());
    std::ranges::transform(history, unmatched.begin(), [](const PastAttempt& one) { return &one; });
    History missing;
    for (const PastAttempt& attempt : attempts) {
        const auto twin = std::ranges::find_if(
            unmatched, [&](const PastAttempt* one) { return is_same_try(*one, attempt); });
        if (twin == unmatched.end()) {
            missing.push_back(attempt);
        } else {
            unmatched.erase(twin);
        }
    }
    return missing;
}

int add_attempts(History& history, const History& attempts) {
    const History fresh = missing_from(history, attempts);
    if (fresh.empty()) {
        return 0;
    }
    const History before = std::exchange(history, {});
    auto ours = before.begin();
    for (const PastAttempt& theirs : fresh) {
        for (; ours != before.end() && ours->started <= theirs.started; ++ours) {
            history.push_back(*ours);
        }
        history.push_back(theirs);
    }
    history.insert(history.end(), ours, before.end());
    tidy_history(history);
    return static_cast<int>(missing_from(before, history).size());
}

void enter_attempt(Splits& splits, PastAttempt attempt, bool is_new) {
    History& history = splits.history;
    const auto begun =
        std::ranges::find(history.rbegin(), history.rend(), attempt.started, &PastAttempt::started);
    if (!is_new && begun != history.rend()) {
        attempt.number = begun->number;
        *begun = std::move(attempt);
        return;
    }
    splits.tries += is_new ? 1 : 0;
    attempt.number = splits.tries;
    history.push_back(std::move(attempt));
    tidy_history(history);
}

void trim_histories(SplitBook& book) {
    std::vector<std::size_t> sizes(book.all.size());
    std::ranges::transform(book.all, sizes.begin(), entries_in);
    while (std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}) > most_history_entries) {
        const auto longest = std::ranges::max_element(sizes);
        History& history = book.all[longest - sizes.begin()].history;
        *longest -= 1 + history.front().segments.size();
        history.erase(history.begin());
    }
}

} // namespace ib::speedrun
