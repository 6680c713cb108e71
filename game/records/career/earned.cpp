#include "records/career/earned.hpp"

#include <limits>

namespace ib::career {
namespace {

constexpr int largest_figure = std::numeric_limits<int>::max();

/// From 1, and 0 for one that is not listed.
std::ptrdiff_t rank_of(std::string_view difficulty, std::span<const std::string> difficulties) {
    const auto found = std::ranges::find_if(
        difficulties, [&](const std::string& name) { return same_name(name, difficulty); });
    return found != difficulties.end() ? found - difficulties.begin() + 1 : 0;
}

} // namespace

void Figures::add(const Figures& more) {
    for (std::size_t index = 0; index < figure_count; ++index) {
        int& value = values[index];
        const int other = more.values[index];
        value = static_cast<Figure>(index) >= Figure::widest_bend
                    ? std::max(value, other)
                    : value + std::min(other, largest_figure - value);
    }
}

const LevelAwards* find_awards(const Earned& earned, std::string_view level) {
    const auto found = std::ranges::find_if(
        earned.levels, [&](const LevelAwards& awards) { return same_name(awards.level, level); });
    return found != earned.levels.end() ? &*found : nullptr;
}

void merge(LevelAwards& awards, const LevelAwards& more, std::span<const std::string> difficulties) {
    awards.medal = std::max(awards.medal, more.medal);
    awards.unaided_medal = std::max(awards.unaided_medal, more.unaided_medal);
    for (std::size_t index = 0; index < most_challenges; ++index) {
        awards.challenges[index] = awards.challenges[index] || more.challenges[index];
    }
    if (awards.hardest.empty() ||
        rank_of(more.hardest, difficulties) > rank_of(awards.hardest, difficulties)) {
        awards.hardest = more.hardest;
    }
}

void enter(Earned& earned, const LevelAwards& more, std::span<const std::string> difficulties) {
    if (const LevelAwards* known = find_awards(earned, more.level)) {
        merge(earned.levels[known - earned.levels.data()], more, difficulties);
    } else {
        earned.levels.push_back(more);
    }
}

bool is_as_hard(std::string_view difficulty, std::string_view asked,
                std::span<const std::string> difficulties) {
    return rank_of(difficulty, difficulties) >= rank_of(asked, difficulties);
}

void fill_gaps(Earned& earned, const Earned& spare) {
    for (const LevelAwards& awards : spare.levels) {
        enter(earned, awards, {});
    }
    earned.feats.add_all(spare.feats);
    earned.announced.add_all(spare.announced);
    for (std::size_t index = 0; index < figure_count; ++index) {
        earned.figures.values[index] = std::max(earned.figures.values[index], spare.figures.values[index]);
    }
}

void describe(Fields& fields, Figures& figures) {
    for (std::size_t index = 0; index < figure_count; ++index) {
        fields.integer(names_of(Figure{})[index], figures.values[index], {0, largest_figure});
    }
}

void describe(Fields& fields, LevelAwards& awards) {
    constexpr auto challenge_keys = name_list("challenge_1", "challenge_2", "challenge_3");
    static_assert(challenge_keys.size() == most_challenges);
    fields.keep_unknown(awards.unknown);
    fields.essential({"level"});
    fields.text("level", awards.level);
    fields.choice("medal", awards.medal);
    for (std::size_t index = 0; index < most_challenges; ++index) {
        fields.flag(challenge_keys[index], awards.challenges[index]);
    }
    fields.text("hardest", awards.hardest);
    fields.choice("unaided_medal", awards.unaided_medal);
}

void describe(Fields& fields, Earned& earned) {
    fields.table("figures", earned.figures);
    fields.list("awards", earned.levels);
    fields.list("feat", earned.feats.entries);
    fields.list("announced", earned.announced.entries);
}

} // namespace ib::career
