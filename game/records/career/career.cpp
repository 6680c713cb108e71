#include "records/career/career.hpp"

#include <algorithm>
#include <iterator>

namespace ib::career {

bool NameSet::contains(std::string_view name) const {
    return std::ranges::any_of(entries, [&](const Entry& entry) { return same_name(entry.name, name); });
}

void NameSet::add(const std::string& name) {
    if (!contains(name)) {
        entries.push_back({name});
    }
}

void NameSet::add_all(const NameSet& other) {
    for (const Entry& entry : other.entries) {
        if (!contains(entry.name)) {
            entries.push_back(entry);
        }
    }
}

void fill_gaps(Progress& progress, const Progress& spare) {
    progress.levels_won.add_all(spare.levels_won);
    progress.enemies_met.add_all(spare.enemies_met);
    progress.weapons_met.add_all(spare.weapons_met);
    progress.levels_skipped.add_all(spare.levels_skipped);
    progress.modes_announced.add_all(spare.modes_announced);
    progress.modes_visited.add_all(spare.modes_visited);
}

void describe(Fields& fields, Progress& progress) {
    fields.flag("gradual", progress.gradual);
    fields.list("mode_announced", progress.modes_announced.entries);
    fields.list("mode_visited", progress.modes_visited.entries);
    fields.list("level_won", progress.levels_won.entries);
    fields.list("enemy_met", progress.enemies_met.entries);
    fields.list("weapon_met", progress.weapons_met.entries);
    fields.list("level_skipped", progress.levels_skipped.entries);
}

bool is_open(const Progress& progress, const Campaign& campaign) {
    return !campaign.opens_after || progress.has_passed(campaign.opens_after->id) ||
           std::ranges::any_of(campaign.levels,
                               [&](const CampaignLevel& level) { return progress.has_passed(level.id); });
}

bool is_unlocked(const Progress& progress, const Campaign& campaign, std::size_t level) {
    const auto is_passed = [&](const CampaignLevel& entry) { return progress.has_passed(entry.id); };
    return level < campaign.levels.size() && is_open(progress, campaign) &&
           (level == 0 || std::any_of(campaign.levels.begin() + static_cast<std::ptrdiff_t>(level) - 1,
                                      campaign.levels.end(), is_passed));
}

std::optional<std::size_t> next_level(const Progress& progress, const Campaign& campaign) {
    std::optional<std::size_t> first_skipped;
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        const std::string& id = campaign.levels[index].id;
        if (progress.levels_won.contains(id)) {
            continue;
        }
        if (!progress.levels_skipped.contains(id)) {
            return index;
        }
        first_skipped = first_skipped.value_or(index);
    }
    return first_skipped;
}

Career::Career(const std::filesystem::path& folder, const Career* host)
    : host_(host), progress_(folder / "progress.toml"), records_(folder / "records.toml") {}

bool Career::has_opened(const Campaign& campaign) const {
    return is_open(progress(), campaign) || (host_ != nullptr && host_->has_opened(campaign));
}

bool Career::has_opened(const Campaign& campaign, std::size_t level) const {
    return is_unlocked(progress(), campaign, level) ||
           (host_ != nullptr && host_->has_opened(campaign, level));
}

WinSummary Career::win_campaign_level(const CampaignLevel& level, const Category& category, Ticks time,
                                      const Medals& medals) {
    progress_.update([id = level.id](Progress& progress) { progress.levels_won.add(id); });
    return enter_time(level.record, category, time, medals);
}

WinSummary Career::enter_time(const std::string& level, const Category& category, Ticks time,
                              const Medals& medals) {
    WinSummary summary{.medal = medal_for(time, medals)};
    records_.load();
    if (const std::optional<LevelBest> best = best_on(records(), level, category)) {
        (best->earlier ? summary.earlier_best : summary.previous_best) = best->time;
    }
    const LevelRecord result{level, category, time, summary.medal};
    records_.update([result](Records& records) { enter(records, result); });
    summary.new_best = !summary.previous_best || time < *summary.previous_best;
    return summary;
}

std::optional<int> Career::enter_survival_run(const SurvivalRun& run) {
    records_.load();
    Records before = records();
    records_.update([run](Records& records) { enter(records, run); });
    return enter(before, run);
}

std::vector<SurvivalRun> Career::survival_table(const Category& category) const {
    std::vector<SurvivalRun> table;
    std::copy_if(records().survival.begin(), records().survival.end(), std::back_inserter(table),
                 [&](const SurvivalRun& run) { return run.category == category; });
    return table;
}

void Career::begin() {
    progress_.update([](Progress& progress) { progress.gradual = true; });
}

void Career::enter_puzzle(const PuzzleBest& result) {
    records_.update([result](Records& records) { enter(records, result); });
}

void Career::load() {
    progress_.load();
    records_.load();
}

void Career::retry() {
    progress_.retry();
    records_.retry();
}

std::vector<Notice> Career::take_notices() {
    std::vector<Notice> notices = progress_.take_notices();
    std::ranges::move(records_.take_notices(), std::back_inserter(notices));
    return notices;
}

bool Career::meet(NameSet Progress::* met, const std::string& name) {
    if ((progress().*met).contains(name)) {
        return false;
    }
    progress_.update([met, name](Progress& progress) { (progress.*met).add(name); });
    return true;
}

} // namespace ib::career
