#include "records/career/records.hpp"

#include "base/core/text.hpp"
#include "content/library/record_name.hpp"

#include <algorithm>
#include <limits>

namespace ib::career {
namespace {

constexpr Limits<int> any_count{0, std::numeric_limits<int>::max()};

/// Not among a category's own keys, since splits are for one.
void describe_party(Fields& fields, Category& category) {
    fields.integer("players", category.players, {1, most_seats});
    fields.integer("bots", category.bots, {0, most_seats});
}

} // namespace

bool same_name(std::string_view one, std::string_view other) {
    const auto folded = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(trimmed(one), trimmed(other), {}, folded, folded);
}

Category category_of(const Difficulty& difficulty, const Assists& assists, const Rules& rules,
                     const Loadout& loadout) {
    return {standard_name(rules, difficulty), assists != Assists{}, loadout};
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
            return record.category == category && same_name(record.level, level);
        });
    return found == records.levels.end() ? nullptr : &*found;
}

std::optional<LevelBest> best_on(const Records& records, std::string_view level, const Category& category) {
    std::optional<LevelBest> best;
    for (const LevelRecord& record : records.levels) {
        if (record.category == category &&
            same_name(level_of_record(lower_case(record.level)), level_of_record(level))) {
            LevelBest& so_far = best ? *best : best.emplace(LevelBest{.earlier = true});
            so_far.medal = std::max(so_far.medal, record.medal);
            if (so_far.earlier) {
                so_far.time = record.time;
                so_far.earlier = !same_name(record.level, level);
            }
        }
    }
    return best;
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

const PuzzleBest* find_puzzle(const Records& records, std::string_view puzzle) {
    const auto found = std::ranges::find_if(
        records.puzzles, [&](const PuzzleBest& best) { return same_name(best.puzzle, puzzle); });
    return found == records.puzzles.end() ? nullptr : &*found;
}

void enter(Records& records, const PuzzleBest& result) {
    const PuzzleBest* found = find_puzzle(records, result.puzzle);
    if (found == nullptr) {
        records.puzzles.push_back(result);
        return;
    }
    PuzzleBest& best = records.puzzles[found - records.puzzles.data()];
    best.shots = std::min(best.shots, result.shots);
    best.at_par = best.at_par || result.at_par;
}

int puzzles_at_par(const Records& records) {
    return static_cast<int>(std::ranges::count_if(records.puzzles, [&](const PuzzleBest& best) {
        return best.at_par && !lower_case(trimmed(best.puzzle)).starts_with(custom_prefix) &&
               find_puzzle(records, best.puzzle) == &best;
    }));
}

void describe(Fields& fields, Category& category) {
    fields.text("difficulty", category.difficulty);
    category.difficulty = lower_case(trimmed(category.difficulty));
    fields.flag("assisted", category.assisted);
    describe(fields, category.loadout);
}

void fill_gaps(Records& records, const Records& spare) {
    for (const LevelRecord& record : spare.levels) {
        enter(records, record);
    }
    for (const PuzzleBest& best : spare.puzzles) {
        enter(records, best);
    }
    for (const SurvivalRun& run : spare.survival) {
        const auto is_alike = [&](const SurvivalRun& other) {
            return other.score == run.score && other.category == run.category;
        };
        if (std::ranges::count_if(records.survival, is_alike) <
            std::ranges::count_if(spare.survival, is_alike)) {
            enter(records, run);
        }
    }
}

void describe(Fields& fields, LevelRecord& record) {
    fields.keep_unknown(record.unknown);
    fields.essential({"level", "difficulty", "assisted", "hull", "modifiers", "players", "bots", "ticks"});
    fields.text("level", record.level);
    describe(fields, record.category);
    describe_party(fields, record.category);
    fields.integer("ticks", record.time, {1, any_count.high});
    fields.choice("medal", record.medal);
}

void describe(Fields& fields, SurvivalRun& run) {
    fields.keep_unknown(run.unknown);
    fields.essential({"score", "difficulty", "assisted", "hull", "modifiers", "mod", "players", "bots"});
    fields.integer("score", run.score, any_count);
    fields.integer("wave", run.wave, any_count);
    // As text, since TOML's whole numbers stop at 63 bits.
    std::string seed = std::to_string(run.seed);
    fields.text("seed", seed);
    if (const auto number = parse_number<std::uint64_t>(seed)) {
        run.seed = *number;
    } else {
        fields.reject("seed", "a whole number in quotes");
    }
    fields.text("date", run.date);
    describe(fields, run.category);
    fields.text("mod", run.category.mod);
    describe_party(fields, run.category);
}

void describe(Fields& fields, PuzzleBest& best) {
    fields.keep_unknown(best.unknown);
    fields.essential({"level", "shots"});
    fields.text("level", best.puzzle);
    fields.integer("shots", best.shots, any_count);
    fields.flag("at_par", best.at_par);
}

void describe(Fields& fields, Records& records) {
    fields.list("best", records.levels);
    fields.list("survival", records.survival);
    fields.list("puzzle", records.puzzles);
}

} // namespace ib::career
