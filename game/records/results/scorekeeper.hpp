#pragma once

#include "content/library/library.hpp"
#include "records/career/rewards.hpp"
#include "records/replay/replay_store.hpp"
#include "records/speedrun/attempt.hpp"
#include "rules/match/match.hpp"

#include <functional>
#include <map>
#include <set>

namespace ib::results {

/// What may come of a battle.
enum class Counting : std::uint8_t {
    counts,
    edited,    ///< the game's own files have changed since it started: a replay is kept, but no time or ghost
    test_play, ///< of a level in the editor, or practice on the range: nothing is kept
};

/// What a battle's result is compared within. The debug overlay shows hidden tanks and stops time, so it is
/// an assist.
career::Category category_of(const match::Setup& setup, bool overlay_used, int bots = 0);
career::Category category_of(const replay::Replay& replay);

/// Decides which of the times that are played count, and enters them. Co-op has one of its own, with its own
/// career. What the bot does with no person beside it never counts.
class Scorekeeper {
public:
    /// Gives the level of the game's own campaigns that is in that file, as it was first read. Null if it is
    /// bad.
    using FirstReading = std::function<const Level*(const std::filesystem::path&)>;

    /// `rules` are the game's own, as it starts.
    Scorekeeper(career::Career& career, career::Rewards& rewards, replay::ReplayStore& replay_store,
                std::shared_ptr<const Rules> rules, FirstReading first_reading);

    Counting counting_of(const LoadedLevel& level) const;

    /// As a best, to race against, only if it counts, and not at all if it was given up at once. Returns
    /// what went wrong in writing it.
    Diagnostics keep(const replay::Replay& replay, Counting counting);
    /// In a file that the player has named.
    Diagnostics keep_as(const std::filesystem::path& file, const replay::Replay& replay);
    /// `campaign` is the one that is being played, whether or not it lists the level.
    career::WinSummary enter_win(const LoadedLevel& level, const Campaign& campaign,
                                 const career::Category& category, Ticks time);
    /// How many times in a row the level has now been lost, since the game was started.
    int enter_defeat(const LoadedLevel& level) { return ++defeats_[level.id]; }
    /// As with a win, a level that has not been reached opens nothing.
    void enter_skip(const Campaign& campaign, std::size_t level);
    /// A puzzle has been solved in that many shots. False if that does not count.
    bool enter_solve(const LoadedLevel& puzzle, const Campaign& campaign, int shots);
    /// Its place in its category's table, from 1, if it has one.
    std::optional<int> enter_survival_run(const career::SurvivalRun& run);
    /// Adds a run's times so far to its splits. False if there was nothing to enter.
    static bool enter_splits(career::Store<speedrun::SplitBook>& book, const speedrun::Course& course,
                             const career::Category& category, const speedrun::Attempt& attempt,
                             Counting counting, bool new_try);
    /// For the field guide.
    void enter_meetings(const std::set<std::string>& enemies, const std::set<std::string>& pickups);

    bool is_coop() const { return career_.is_coop(); }
    const replay::ReplayStore& replay_store() const { return replay_store_; }
    career::Rewards& rewards() const { return rewards_; }

private:
    career::Career& career_;
    career::Rewards& rewards_;
    replay::ReplayStore& replay_store_;
    std::shared_ptr<const Rules> first_rules_;
    FirstReading first_reading_;
    std::map<std::string, int> defeats_;
};

} // namespace ib::results
