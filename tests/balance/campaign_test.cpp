#include "content/library/library.hpp"
#include "support/folders.hpp"
#include "tools/balance/study.hpp"

#include <gtest/gtest.h>

#include <span>

namespace ib::balance {
namespace {

/// A battle on normal for each level that `levels/campaign.toml` lists.
std::vector<match::Setup> campaign_battles() {
    Diagnostics diagnostics;
    const Library library;
    const LoadedCampaign own = library.campaign({}, diagnostics).value();
    std::vector<match::Setup> battles;
    battles.reserve(own.campaign.levels.size());
    for (std::size_t index = 0; index < own.campaign.levels.size(); ++index) {
        battles.push_back({.rules = own.rules,
                           .level = library.level(own, index, diagnostics).value().level,
                           .difficulty = *find_named(own.rules->difficulties, "normal")});
    }
    return battles;
}

bot::Skill expert() {
    Diagnostics diagnostics;
    const auto skills = bot::read_skills(test::source_folder() / "data", diagnostics).value();
    return *find_named(skills, "expert");
}

TEST(CampaignBalance, TheExpertWinsEveryLevelWithinTwentySeeds) {
    for (match::Setup& setup : campaign_battles()) {
        bool won = false;
        for (setup.seed = 1; setup.seed <= seeds_to_win && !won; ++setup.seed) {
            won = run_trial(setup, expert(), bot::Handicap::none, time_limit(*setup.level)).outcome ==
                  Outcome::won;
        }
        EXPECT_TRUE(won) << setup.level->name;
    }
}

TEST(CampaignBalance, SittingStillIsSafeForThreeSecondsOnEveryDifficulty) {
    for (match::Setup& setup : campaign_battles()) {
        for (const Difficulty& difficulty : setup.rules->difficulties) {
            setup.difficulty = difficulty;
            const Trial trial = run_trial(setup, expert(), bot::Handicap::sit_still, 3);
            EXPECT_EQ(trial.damage, 0) << setup.level->name << " on " << difficulty.name;
            EXPECT_EQ(trial.outcome, Outcome::running) << setup.level->name << " on " << difficulty.name;
        }
    }
}

TEST(CampaignBalance, EveryLevelHasItsMedals) {
    for (const match::Setup& setup : campaign_battles()) {
        const Medals& medals = setup.level->medals;
        EXPECT_TRUE(medals.gold > 0 && medals.silver > 0 && medals.bronze > 0) << setup.level->name;
    }
}

TEST(CampaignBalance, TheFirstSevenLevelsTeachEveryControl) {
    const std::vector<match::Setup> battles = campaign_battles();
    std::string lessons;
    for (const match::Setup& setup : std::span(battles).first(7)) {
        for (const Hint& hint : setup.level->hints) {
            lessons += hint.text;
        }
    }
    for (const char* control : {"{drive}", "{aim}", "{fire}", "{boost}", "{lock}", "{unlock}", "{missile}",
                                "{mine}", "{flare}", "{zoom}"}) {
        EXPECT_NE(lessons.find(control), std::string::npos) << control;
    }
}

} // namespace
} // namespace ib::balance
