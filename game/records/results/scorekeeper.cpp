#include "records/results/scorekeeper.hpp"

#include "records/speedrun/history.hpp"

#include <algorithm>

namespace ib::results {

career::Category category_of(const match::Setup& setup, bool overlay_used, int bots) {
    career::Category category =
        career::category_of(setup.difficulty, setup.assists, *setup.rules, setup.loadout);
    if (!setup.level->hull.empty()) { // the player had no choice, so all its times are compared
        category.loadout.hull = standard_hull;
    }
    if (setup.seats > 1) { // as in `replay::compared_loadout`
        category.loadout.hull = standard_hull;
    }
    category.assisted = category.assisted || overlay_used;
    category.players = static_cast<int>(setup.seats);
    category.bots = bots;
    return category;
}

career::Category category_of(const replay::Replay& replay) {
    return {.difficulty = replay.difficulty,
            .assisted = replay.assisted(),
            .loadout = replay::compared_loadout(replay),
            .players = static_cast<int>(replay.seats()),
            .bots = replay.bots()};
}

Scorekeeper::Scorekeeper(career::Career& career, career::Rewards& rewards, replay::ReplayStore& replay_store,
                         std::shared_ptr<const Rules> rules, FirstReading first_reading)
    : career_(career), rewards_(rewards), replay_store_(replay_store), first_rules_(std::move(rules)),
      first_reading_(std::move(first_reading)) {}

// A custom level or a mod may change freely, since each version has records of its own.
Counting Scorekeeper::counting_of(const LoadedLevel& level) const {
    const bool same_rules = std::ranges::all_of(first_rules_->sources, [&](const SourceFile& first) {
        return std::ranges::count(level.rules->sources, first) > 0;
    });
    const Level* first = level.is_custom() ? level.level.get() : first_reading_(level.file);
    const bool same_level = first != nullptr && first->source.bytes == level.level->source.bytes;
    return same_rules && same_level ? Counting::counts : Counting::edited;
}

Diagnostics Scorekeeper::keep(const replay::Replay& replay, Counting counting) {
    constexpr Ticks shortest_try = 2 * ticks_per_second;
    const bool false_start = replay.outcome() == Outcome::running && replay.ticks() < shortest_try;
    if (!false_start && counting != Counting::test_play) {
        // Once all but one have left, co-op's replay would be taken for a lone player's ghost.
        const bool may_be_best = counting == Counting::counts && is_coop() == (replay.seats() > 1);
        may_be_best ? replay_store_.keep_best(replay) : replay_store_.keep(replay);
    }
    return replay_store_.take_problems();
}

Diagnostics Scorekeeper::keep_as(const std::filesystem::path& file, const replay::Replay& replay) {
    replay_store_.keep_as(file, replay);
    return replay_store_.take_problems();
}

career::WinSummary Scorekeeper::enter_win(const LoadedLevel& level, const Campaign& campaign,
                                          const career::Category& category, Ticks time) {
    defeats_.erase(level.id);
    const Medals& medals = level.level->medals;
    if (counting_of(level) != Counting::counts || !category.has_a_person()) {
        return {.medal = career::medal_for(time, medals)};
    }
    // A late level that was opened from the command line does not unlock all those before it.
    const std::optional<std::size_t> index = find_level(campaign, level.file);
    if (index && career_.has_opened(campaign, *index)) {
        return career_.win_campaign_level(campaign.levels[*index], category, time, medals);
    }
    return career_.enter_time(level.record, category, time, medals);
}

void Scorekeeper::enter_skip(const Campaign& campaign, std::size_t level) {
    if (career_.has_opened(campaign, level)) {
        career_.skip_campaign_level(campaign.levels[level]);
    }
}

bool Scorekeeper::enter_solve(const LoadedLevel& puzzle, const Campaign& campaign, int shots) {
    defeats_.erase(puzzle.id);
    if (counting_of(puzzle) != Counting::counts) {
        return false;
    }
    career_.enter_puzzle({puzzle.id, shots, shots <= puzzle.level->puzzle.value().par});
    // In a maker's campaign it opens the next level, as any win does.
    const std::optional<std::size_t> index = find_level(campaign, puzzle.file);
    if (puzzle.is_custom() && index && career_.has_opened(campaign, *index)) {
        career_.pass_campaign_level(campaign.levels[*index]);
    }
    return true;
}

std::optional<int> Scorekeeper::enter_survival_run(const career::SurvivalRun& run) {
    return run.score > 0 && run.category.has_a_person() ? career_.enter_survival_run(run) : std::nullopt;
}

bool Scorekeeper::enter_splits(career::Store<speedrun::SplitBook>& book, const speedrun::Course& course,
                               const career::Category& category, const speedrun::Attempt& attempt,
                               Counting counting, bool new_try) {
    if (attempt.time() == 0 || counting != Counting::counts) {
        return false;
    }
    book.update([course, category, new_try, times = attempt.times(),
                 past = attempt.so_far()](speedrun::SplitBook& saved) {
        speedrun::Splits& splits = saved.entry(course, category);
        merge(splits, times);
        enter_attempt(splits, past, new_try);
        trim_histories(saved);
    });
    return true;
}

void Scorekeeper::enter_meetings(const std::set<std::string>& enemies, const std::set<std::string>& pickups) {
    for (const std::string& enemy : enemies) {
        career_.meet_enemy(enemy);
    }
    for (const std::string& pickup : pickups) {
        career_.meet_weapon(pickup);
    }
}

} // namespace ib::results
