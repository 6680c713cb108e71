#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/survival/lobby_screen.hpp"
#include "client/screens/survival/survival_result_screen.hpp"
#include "client/screens/survival/survival_screen.hpp"
#include "client/screens/survival/upgrade_screen.hpp"
#include "client/shell/today.hpp"
#include "first_wave.hpp"
#include "support/sitting.hpp"
#include "support/tour.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

TEST(SurvivalScreens, ACardCanBeTakenByKeyOrPadButNotByAStrayPress) {
    for (const std::string_view control : {"2", "Return", "pad_a"}) {
        Sitting sitting;
        const client::SurvivalScreen& run = win_first_wave(sitting, plan_of_one(sitting, "drone"));
        sitting.tap({control});
        ASSERT_NE(sitting.on<client::UpgradeScreen>(), nullptr) << control;
        const std::string middle = run.standing().offer.at(1).name;
        sitting.wait(0.7F);
        sitting.tap({control});
        sitting.wait(0.1F);
        ASSERT_EQ(run.standing().upgrades.size(), 1U) << control;
        EXPECT_EQ(run.standing().upgrades.front().name, middle);
        EXPECT_EQ(std::ranges::count(run.battle().commands(), 2, &Command::choice), 1);
    }
}

TEST(SurvivalScreens, ARunGoesIntoItsOwnTableOnceAndLeavesTheCampaignAlone) {
    Sitting sitting;
    sitting.user().settings.assists.aim_help = true;
    client::SurvivalScreen& run = win_first_wave(sitting, plan_of_one(sitting, "drone"));
    const int score = run.standing().score;
    run.restart();
    sitting.relaunch();

    const career::Career& career = sitting.app().career;
    const auto table = career.survival_table({.assisted = true});
    ASSERT_EQ(table.size(), 1U);
    EXPECT_EQ(table.front().score, score);
    EXPECT_EQ(table.front().seed, 7U);
    EXPECT_TRUE(career.survival_table({}).empty());
    EXPECT_TRUE(career.records().levels.empty());
    EXPECT_EQ(career::next_level(career.progress(), sitting.data().campaign), 0U);
}

TEST(SurvivalScreens, ARunThatUsedTheDebugOverlayCountsAsAssisted) {
    Sitting sitting;
    client::SurvivalScreen& run = win_first_wave(sitting, plan_of_one(sitting, "drone"));
    sitting.wait(0.7F);
    sitting.tap({"1", "F3"});
    sitting.wait(0.1F);
    run.restart();

    EXPECT_TRUE(sitting.app().career.survival_table({}).empty());
    EXPECT_EQ(sitting.app().career.survival_table({.assisted = true}).size(), 1U);
}

TEST(SurvivalScreens, ALostRunCanBeWatchedFromItsResult) {
    Sitting sitting;
    auto& run = sitting.go<client::SurvivalScreen>(
        client::to::Survival{std::make_shared<const survival::Plan>(plan_of_one(sitting, "gunner")), 7});
    run.battle().stop_waiting();
    while (run.battle().frame().outcome == Outcome::running && run.battle().frame().tick < to_ticks(120)) {
        run.battle().step();
    }
    sitting.wait(4);
    ASSERT_NE(sitting.on<client::SurvivalResultScreen>(), nullptr);
    look_at(sitting, "survival_lost");

    sitting.click("Watch");
    ASSERT_NE(sitting.on<client::ViewerScreen>(), nullptr);
    sitting.on<client::ViewerScreen>()->close();
    sitting.frame();
    EXPECT_NE(sitting.on<client::SurvivalResultScreen>(), nullptr);
}

TEST(SurvivalScreens, ARunBeginsWithNoTanksToCount) {
    Sitting sitting;
    sitting.go(client::to::SurvivalLobby{});
    sitting.click("Roll out");
    sitting.wait(0.1F);
    EXPECT_TRUE(sitting.shows("Hold out"));
    EXPECT_FALSE(sitting.shows("0 / 0"));
}

TEST(SurvivalScreens, ADailyIsCalledSoOnItsResultAndInItsRow) {
    Sitting sitting;
    const auto dailies_shown_after = [&](std::uint64_t seed) {
        sitting.app().career.enter_survival_run({.score = 9, .seed = seed, .date = client::todays_date()});
        sitting.go(client::to::SurvivalResult{.last_frame = {.standing = Standing{}}, .seed = seed});
        sitting.wait(0.8F);
        expect_it_fits(sitting, "survival_daily");
        const auto count = std::ranges::count(sitting.runner().transcript(), "Daily", &ui::DrawnText::text);
        sitting.app().screens.top()->close();
        return count;
    };
    EXPECT_EQ(dailies_shown_after(7), 0);
    EXPECT_EQ(dailies_shown_after(client::todays_seed()), 2);
}

TEST(SurvivalScreens, GoingBackFromTheSeedEndsOnlyTheTyping) {
    Sitting sitting;
    sitting.go(client::to::SurvivalLobby{123'456});
    sitting.click("123456");
    ASSERT_TRUE(sitting.runner().typing_at());
    sitting.tap({"Escape"});
    ASSERT_NE(sitting.on<client::LobbyScreen>(), nullptr);
    EXPECT_FALSE(sitting.runner().typing_at());
    EXPECT_TRUE(sitting.shows("123456"));
    sitting.tap({"Escape"});
    EXPECT_EQ(sitting.on<client::LobbyScreen>(), nullptr);
}

TEST(SurvivalScreens, ItsReplayIsListedByItsWaveAndScore) {
    Sitting sitting;
    client::SurvivalScreen& run = win_first_wave(sitting, plan_of_one(sitting, "drone"));
    const int score = run.standing().score;
    run.restart();
    sitting.go(client::to::ReplayList{});
    sitting.wait(0.3F);
    EXPECT_TRUE(sitting.shows("Wave 1  ·  Score " + std::to_string(score)));
    add_to_gallery(sitting, "survival_replays");
}

TEST(SurvivalScreens, EveryCardAndPageFitsInEveryLanguage) {
    Sitting sitting;
    survival::Plan plan = plan_of_one(sitting, "drone");
    const std::vector<survival::Upgrade> upgrades = plan.upgrades;
    const auto expect_fit = [&] {
        sitting.frame(0.5F);
        expect_it_fits(sitting, "survival");
    };
    sitting.go(client::to::SurvivalLobby{});
    expect_fit();
    for (std::size_t first = 0; first < upgrades.size(); first += 3) {
        plan.upgrades.clear();
        for (std::size_t index = first; index < std::min(first + 3, upgrades.size()); ++index) {
            plan.upgrades.push_back({.name = upgrades[index].name});
            EXPECT_NE(sitting.data().words.phrase_or("upgrade." + upgrades[index].name + "_help", ""), "");
        }
        client::SurvivalScreen& run = win_first_wave(sitting, plan);
        ASSERT_NE(sitting.on<client::UpgradeScreen>(), nullptr);
        expect_fit();
        test::show_result(sitting, run);
        expect_fit();
        run.close();
    }
}

} // namespace
} // namespace ib::test
