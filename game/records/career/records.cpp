#include "records/career/records.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace ib::career {
namespace {

constexpr Limits<int> any_count{0, std::numeric_limits<int>::max()};

} // namespace

Category category_of(const Difficulty& difficulty, const Assists& assists, const Rules& rules) {
    return {standard_name(rules, difficulty), assists != Assists{}};
}

Medal medal_for(Ticks time, const Medals& medals) {
    const auto beats = [&](Seconds target) { return target > 0 && time <= to_ticks(target); };
    if (beats(medals.gold)) {
        return Medal::gold;
    }
    if (beats(medals.silver)) {
        return Medal::silver;
    }
    return beats(medals.bronze) ? Medal::bronze : Medal::none;
}

const LevelRecord* find_record(const Records& records, std::string_view level, const Category& category) {
    const auto found =
        std::find_if(records.levels.begin(), records.levels.end(), [&](const LevelRecord& record) {
            return record.level == level && record.category == category;
        });
    return found == records.levels.end() ? nullptr : &*found;
}

void enter(Records& records, const LevelRecord& result) {
    const LevelRecord* found = find_record(records, result.level, result.category);
    if (found == nullptr) {
        records.levels.push_back(result);
        return;
    }
    LevelRecord& best = records.levels[found - records.levels.data()];
    best.time = std::min(best.time, result.time);
    best.medal = std::max(best.medal, result.medal);
}

std::optional<int> enter(Records& records, const SurvivalRun& run) {
    std::vector<SurvivalRun>& runs = records.survival;
    const auto is_rival = [&](const SurvivalRun& other) { return other.category == run.category; };
    const auto slot = std::find_if(runs.begin(), runs.end(),
                                   [&](const SurvivalRun& other) { return other.score < run.score; });
    const auto ahead = static_cast<std::size_t>(std::count_if(runs.begin(), slot, is_rival));
    if (ahead >= survival_table_size) {
        return std::nullopt;
    }
    runs.insert(slot, run);
    if (static_cast<std::size_t>(std::count_if(runs.begin(), runs.end(), is_rival)) > survival_table_size) {
        runs.erase(std::find_if(runs.rbegin(), runs.rend(), is_rival).base() - 1);
    }
    return static_cast<int>(ahead) + 1;
}

void describe(Fields& fields, Category& category) {
    fields.text("difficulty", category.difficulty);
    fields.flag("assisted", category.assisted);
}

void describe(Fields& fields, LevelRecord& record) {
    fields.text("level", record.level);
    describe(fields, record.category);
    fields.integer("ticks", record.time, any_count);
    fields.choice("medal", record.medal);
}

void describe(Fields& fields, SurvivalRun& run) {
    fields.integer("score", run.score, any_count);
    fields.integer("wave", run.wave, any_count);
    // As text, since TOML's whole numbers stop at 63 bits.
    std::string seed = std::to_string(run.seed);
    fields.text("seed", seed);
    std::from_chars(seed.data(), seed.data() + seed.size(), run.seed);
    fields.text("date", run.date);
    describe(fields, run.category);
}

void describe(Fields& fields, Records& records) {
    fields.list("best", records.levels);
    fields.list("survival", records.survival);
}

} // namespace ib::career
