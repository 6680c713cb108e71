#include "records/career/rewards.hpp"

#include "base/core/text.hpp"
#include "content/library/record_name.hpp"

#include <fmt/format.h>

namespace ib::career {
namespace {

std::string key_of(const Prize& prize) {
    return fmt::format("{}/{}", name_of(prize.kind), prize.name);
}

/// A record made with another hull does not say whether that had been earned, so it proves nothing.
bool is_plain(const Category& category) {
    return category == Category{category.difficulty, category.assisted};
}

} // namespace

Offering read_offering(const Library& library, const Rules& rules, Diagnostics& diagnostics) {
    Offering offering;
    for (const Difficulty& difficulty : rules.difficulties) {
        offering.difficulties.push_back(difficulty.name);
    }
    for (const std::filesystem::path& list : library.own_campaigns()) {
        Diagnostics told_when_played;
        const std::optional<Campaign> campaign =
            read_campaign(list.empty() ? library.own_campaign : list, told_when_played);
        if (campaign) {
            std::ranges::transform(campaign->levels, std::back_inserter(offering.levels), &CampaignLevel::id);
        }
    }
    if (const std::optional<SourceFile> file = library.data_file("track.toml", diagnostics)) {
        offering.track = parse_track(*file, rules, diagnostics).value_or(Track{});
    }
    if (const std::optional<SourceFile> file = library.data_file("feats.toml", diagnostics)) {
        offering.feats = parse_feats(*file, rules, diagnostics).value_or(offering.feats);
    }
    std::erase_if(offering.feats, [&](const FeatKind& feat) {
        const auto is_named = [&](const std::string& level) {
            return level == feat.level || campaign_of(level) == feat.campaign;
        };
        return (!feat.level.empty() || !feat.campaign.empty()) &&
               std::ranges::none_of(offering.levels, is_named);
    });
    return offering;
}

Rewards::Rewards(const std::filesystem::path& user_folder, const Career& career, Offering offering)
    : career_(career), offering_(std::move(offering)), earned_(user_folder / "earned.toml") {
    enter();
}

int Rewards::stars() const {
    int sum = puzzles_at_par(career_.records());
    for (const LevelAwards& awards : earned_.value().levels) {
        sum += awards.stars();
    }
    return sum;
}

LevelAwards Rewards::awards_on(std::string_view level) const {
    const LevelAwards* awards = find_awards(earned_.value(), level);
    return awards != nullptr ? *awards : LevelAwards{.level = std::string(level)};
}

bool Rewards::is_open(Prize::Kind kind, std::string_view name, const Settings& settings) const {
    const Prize* prize = find_prize(track(), kind, name);
    return settings.open_everything || prize == nullptr || prize->stars <= stars();
}

const Prize* Rewards::next_prize() const {
    const auto next = std::ranges::upper_bound(track(), stars(), {}, &Prize::stars);
    return next != track().end() ? &*next : nullptr;
}

std::vector<Prize> Rewards::unannounced() const {
    std::vector<Prize> prizes;
    const int count = stars();
    std::ranges::copy_if(track(), std::back_inserter(prizes), [&](const Prize& prize) {
        return prize.stars <= count && !earned_.value().announced.contains(key_of(prize));
    });
    return prizes;
}

void Rewards::mark_announced(std::span<const Prize> prizes) {
    NameSet told;
    for (const Prize& prize : prizes) {
        told.add(key_of(prize));
    }
    earned_.update([told](Earned& earned) { earned.announced.add_all(told); });
}

bool Rewards::is_hard_enough(std::string_view difficulty, const FeatKind& feat) const {
    return is_as_hard(difficulty, feat.difficulty, offering_.difficulties);
}

Score Rewards::headway_of(const FeatKind& feat) const {
    return headway_of(feat, earned_.value());
}

Score Rewards::headway_of(const FeatKind& feat, const Earned& earned) const {
    Score score;
    if (!feat.is_on_record()) {
        return score;
    }
    if (feat.puzzles > 0) {
        return {std::min(puzzles_at_par(career_.records()), feat.puzzles), feat.puzzles};
    }
    if (feat.wave > 0) {
        score.total = feat.wave;
        for (const SurvivalRun& run : career_.records().survival) {
            if (is_plain(run.category) && !run.category.marked() &&
                is_hard_enough(run.category.difficulty, feat)) {
                score.done = std::clamp(run.wave, score.done, feat.wave);
            }
        }
        return score;
    }
    for (const std::string& level : offering_.levels) {
        if (level == feat.level || campaign_of(level) == feat.campaign) {
            const LevelAwards* awards = find_awards(earned, level);
            const bool won = awards != nullptr && !awards->hardest.empty() &&
                             is_hard_enough(awards->hardest, feat) && awards->unaided_medal >= feat.medal;
            score = {score.done + (won ? 1 : 0), score.total + 1};
        }
    }
    return score;
}

std::vector<LevelAwards> Rewards::awards_on_record() const {
    std::vector<LevelAwards> all;
    for (const LevelRecord& record : career_.records().levels) {
        const std::string name = lower_case(trimmed(record.level));
        const auto level = std::ranges::find_if(
            offering_.levels, [&](const std::string& id) { return same_name(id, level_of_record(name)); });
        if (level != offering_.levels.end() && is_plain(record.category)) {
            const bool unaided = !record.category.marked();
            all.push_back({.level = *level,
                           .medal = record.medal,
                           .hardest = unaided ? record.category.difficulty : "",
                           .unaided_medal = unaided ? record.medal : Medal::none});
        }
    }
    return all;
}

std::vector<std::string> Rewards::enter(const Takings& takings) {
    earned_.load();
    std::vector<LevelAwards> awards = awards_on_record();
    if (takings.awards) {
        awards.push_back(*takings.awards);
    }
    Earned after = earned_.value();
    for (const LevelAwards& more : awards) {
        career::enter(after, more, offering_.difficulties);
    }
    std::vector<std::string> feats;
    for (const FeatKind& feat : offering_.feats) {
        const auto [done, total] = headway_of(feat, after);
        if (!has_feat(feat.name) &&
            ((total > 0 && done == total) || std::ranges::count(takings.feats, feat.name) > 0)) {
            feats.push_back(feat.name);
        }
    }
    if (feats.empty() && after.levels == earned_.value().levels &&
        takings.figures.values == Figures{}.values) {
        return feats;
    }
    earned_.update([awards, feats, figures = takings.figures,
                    order = offering_.difficulties](Earned& earned) {
        for (const LevelAwards& more : awards) {
            career::enter(earned, more, order);
        }
        for (const std::string& feat : feats) {
            earned.feats.add(feat);
        }
        earned.figures.add(figures);
        // A save from before figures were kept has won each of its levels at least once.
        for (const Figure figure : {Figure::battles, Figure::wins}) {
            earned.figures[figure] = std::max(earned.figures[figure], static_cast<int>(earned.levels.size()));
        }
    });
    return feats;
}

} // namespace ib::career
