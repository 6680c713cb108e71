#include "records/career/career.hpp"

#include <algorithm>
#include <iterator>

namespace ib::career {

Career::Career(const std::filesystem::path& user_folder)
    : progress_(user_folder / "progress.toml"), records_(user_folder / "records.toml") {}

Verdict Career::win_campaign_level(const CampaignLevel& level, const Category& category, Ticks time,
                                   const Medals& medals) {
    progress_.update([&](Progress& progress) { progress.levels_won.add(level.id); });
    return enter_time(level.record, category, time, medals);
}

Verdict Career::enter_time(const std::string& level, const Category& category, Ticks time,
                           const Medals& medals) {
    Verdict verdict{.medal = medal_for(time, medals)};
    records_.update([&](Records& records) {
        if (const LevelRecord* best = find_record(records, level, category)) {
            verdict.previous_best = best->time;
        }
        enter(records, LevelRecord{level, category, time, verdict.medal});
    });
    verdict.new_best = !verdict.previous_best || time < *verdict.previous_best;
    return verdict;
}

std::optional<int> Career::enter_survival_run(const SurvivalRun& run) {
    std::optional<int> place;
    records_.update([&](Records& records) { place = enter(records, run); });
    return place;
}

std::vector<SurvivalRun> Career::survival_table(const Category& category) const {
    std::vector<SurvivalRun> table;
    std::copy_if(records().survival.begin(), records().survival.end(), std::back_inserter(table),
                 [&](const SurvivalRun& run) { return run.category == category; });
    return table;
}

std::vector<Notice> Career::take_notices() {
    std::vector<Notice> notices = progress_.take_notices();
    for (Notice& notice : records_.take_notices()) {
        notices.push_back(std::move(notice));
    }
    return notices;
}

bool Career::meet(NameSet Progress::* met, const std::string& name) {
    if ((progress().*met).contains(name)) {
        return false;
    }
    progress_.update([&](Progress& progress) { (progress.*met).add(name); });
    return true;
}

} // namespace ib::career
