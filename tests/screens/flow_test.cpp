#include "client/screens/campaign/ending_screen.hpp"
#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "client/screens/versus/match_screen.hpp"
#include "support/full_disk.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Flow : testing::Test, test::Sitting {
    const match::Match& match() const { return on<BattleMode>()->battle().match(); }

    void win() {
        tap({"Q"});
        wait(1);
        tap({"Left Ctrl"});
        wait(3);
        ASSERT_TRUE(shows("Victory"));
    }
};

TEST_F(Flow, OnePressLeadsFromTheTitleToAFight) {
    tap({"Return"});
    ASSERT_NE(on<BattleMode>(), nullptr);
    tap({"W"});
    wait(1);
    EXPECT_GE(match().ticks(), 60);
}

TEST_F(Flow, TheCampaignRunsThroughEveryLevelToTheEnding) {
    tap({"Return"});
    for (const std::string name : {"Level a", "Level b", "Level c", "Level d"}) {
        ASSERT_NE(on<BattleMode>(), nullptr);
        EXPECT_EQ(match().scene().name, name);
        win();
        hear_the_news();
        EXPECT_EQ(shows("Next level"), name == "Level a" || name == "Level c");
        tap({"Return"});
        if (name == "Level b") {
            click("On to Wet");
        }
    }
    ASSERT_NE(on<EndingScreen>(), nullptr);
    EXPECT_TRUE(shows("4 / 4"));
    tap({"Return"});
    EXPECT_NE(on<TitleScreen>(), nullptr);
}

TEST_F(Flow, AnArenaThatComesNextInACampaignIsPlayedAsVersus) {
    folder.write("user/levels/a.toml", test::one_drone);
    folder.write("user/levels/b.toml",
                 "map = 'P......'\nobjective.goal = 'versus'\nstart = [{ at = [6, 0] }]");
    go(to::Map{
        folder.write("user/levels/both.toml", "world = [{ name = 'W', levels = ['a.toml', 'b.toml'] }]")});
    go<BattleMode>(to::CampaignLevel{0}).battle().stop_waiting();
    win();
    hear_the_news();
    tap({"Return"});
    EXPECT_NE(on<MatchScreen>(), nullptr);
}

TEST_F(Flow, ProgressAndTheFieldGuideLastToTheNextSitting) {
    tap({"Return"});
    win();
    relaunch();
    EXPECT_TRUE(app().career.progress().enemies_met.contains("drone"));
    click("Continue");
    EXPECT_EQ(match().scene().name, "Level b");
}

TEST_F(Flow, TheFieldGuideKnowsTheEnemyThatThePlayerPausedToLookUp) {
    tap({"Return", "W"});
    wait(0.5F);
    tap({"Escape"});
    click("Field guide");
    EXPECT_TRUE(shows("Drone"));
}

TEST_F(Flow, TheFieldGuideIsSavedWithEachResult) {
    tap({"Return"});
    win();
    EXPECT_TRUE(career::Career(app().launch.library.user_folder).progress().enemies_met.contains("drone"));
}

TEST_F(Flow, ALevelOfOnesOwnLeavesTheCampaignAlone) {
    play(test::one_drone);
    win();
    EXPECT_FALSE(shows("Next level"));
    EXPECT_EQ(career::next_level(app().career.progress(), data().campaign), 0);
}

TEST_F(Flow, TheMapOpensOnlyLevelsThatHaveBeenReached) {
    click_through({"Battles", "The Road North"});
    click("1-2");
    EXPECT_NE(on<MapScreen>(), nullptr);
    click("1-1");
    EXPECT_NE(on<BattleMode>(), nullptr);
}

TEST_F(Flow, AssistedTimesAreKeptApart) {
    click_through({"Battles", "Difficulty"});
    click("Hard");
    click("Aim help");
    tap({"Escape", "Escape", "Up", "Return"});
    EXPECT_TRUE(shows("Hard · assisted"));
    win();
    EXPECT_NE(
        career::find_record(app().career.records(), app().data->campaign.levels[0].record, {"hard", true}),
        nullptr);
    EXPECT_EQ(
        career::find_record(app().career.records(), app().data->campaign.levels[0].record, {"hard", false}),
        nullptr);
}

TEST_F(Flow, ATapOfRestartLosesNothingButAHoldRestarts) {
    play(test::one_drone);
    wait(1);
    tap({"R"});
    wait(1);
    EXPECT_GT(match().ticks(), 120);
    push("R");
    wait(0.6F);
    EXPECT_EQ(match().ticks(), 0);
    tap({"W"});
    wait(1);
    EXPECT_GT(match().ticks(), 50) << "One hold is one restart";
}

TEST_F(Flow, AfterTheEndRestartIsInstant) {
    play(test::one_drone);
    win();
    tap({"R"});
    EXPECT_EQ(match().outcome(), Outcome::running);
}

TEST_F(Flow, EscapeNeverQuits) {
    tap({"Escape", "Escape", "Return", "Escape"});
    EXPECT_NE(on<PauseScreen>(), nullptr);
    tap({"Escape"});
    EXPECT_NE(on<BattleMode>(), nullptr);
}

TEST_F(Flow, ThePauseStopsTheClockAndThenTheGameSleeps) {
    const LiveBattle& battle = play(test::one_drone).battle();
    tap({"Escape"});
    const Ticks paused_at = battle.match().ticks();
    wait(1);
    EXPECT_EQ(battle.match().ticks(), paused_at);
    EXPECT_FALSE(runner().busy());
}

TEST_F(Flow, TheLastKillSlowsTheMotionButNotTheClock) {
    LiveBattle& battle = play(test::one_drone).battle();
    tap({"Left Ctrl"});
    while (battle.match().outcome() == Outcome::running) {
        frame();
    }
    const Ticks time = battle.match().ticks();
    int ticks_shown = 0;
    battle.on_tick = [&](const Command&) { ++ticks_shown; };
    wait(0.5F);
    EXPECT_GT(ticks_shown, 0);
    EXPECT_LT(ticks_shown, 10);
    EXPECT_EQ(battle.match().ticks(), time);
    EXPECT_EQ(app().career.records().levels.at(0).time, time);
}

TEST(Skipping, NothingComesBeforeControlAndTheEndingChangesNoResult) {
    std::set<std::uint64_t> hashes;
    for (const bool skip : {false, true}) {
        test::Sitting sitting;
        const LiveBattle& battle = sitting.play(test::one_drone).battle();
        sitting.tap({"Left Ctrl"});
        EXPECT_TRUE(battle.commands().at(0).fire);
        sitting.wait(0.5F);
        ASSERT_EQ(sitting.on<ResultScreen>(), nullptr);
        skip ? sitting.tap({"Return"}) : sitting.wait(2);
        ASSERT_NE(sitting.on<ResultScreen>(), nullptr);
        hashes.insert(battle.replay().battles[0].final_hash);
    }
    EXPECT_EQ(hashes.size(), 1);
}

TEST_F(Flow, ALostBattleSaysWhy) {
    play(R"(map = "P#.....\n.#....."
            objective = { goal = "stop_convoy", at = [6, 0] }
            enemy = [{ kind = "truck", at = [3, 0], marked = true }])");
    wait(8);
    EXPECT_TRUE(shows("The convoy got away."));
}

TEST_F(Flow, HintsNameThePlayersOwnControlsAndGiveWayWhenFollowed) {
    user().settings.bindings.actions[static_cast<std::size_t>(Action::mine)] = {"M", "", "", "pad_y"};
    user().settings_changed();
    play(std::string(test::one_drone) + "hint = [{ text = '{mine}', until = 'mine' }, { text = 'Good' }]");
    EXPECT_TRUE(shows("[M]"));
    tap({"pad_down"});
    EXPECT_TRUE(shows("[Y]"));
    tap({"M"});
    wait(2);
    EXPECT_TRUE(shows("Good"));
}

TEST_F(Flow, ADamagedSettingsFileIsKeptAsideAndThePlayerIsTold) {
    folder.write("user/settings.toml", "format = 1\nshake = [");
    relaunch();
    frame();
    EXPECT_TRUE(shows("damaged"));
    EXPECT_EQ(user().settings.shake, 1);
}

TEST_F(Flow, ABadSettingIsNamedByItsLineAndTheRestAreUsed) {
    folder.write("user/settings.toml", "shake = 0.5\nmaster_volume = 50");
    const auto draft = folder.write("user/replays/best/a.ibr.2000000000.tmp", "");
    relaunch();
    frame();
    EXPECT_TRUE(shows("line 2"));
    EXPECT_EQ(user().settings.shake, 0.5F);
    EXPECT_FALSE(exists(draft));
}

TEST_F(Flow, TwoGamesThatEachChangeAnOptionKeepBoth) {
    User other(folder.path() / "user/settings.toml", "", 1, nullptr, [] {});
    other.settings.shake = 0.5F;
    other.settings.bindings.actions[0].slots[0] = "Z";
    other.settings_changed();
    other.save_settings();
    user().settings.flash = 0.25F;
    user().settings.bindings.actions[0].slots[1] = "X";
    user().settings_changed();
    relaunch();
    EXPECT_EQ(user().settings.shake, 0.5F);
    EXPECT_EQ(user().settings.flash, 0.25F);
    EXPECT_EQ(user().settings.bindings.actions[0].slots[0], "Z");
    EXPECT_EQ(user().settings.bindings.actions[0].slots[1], "X");
}

TEST_F(Flow, WhatAFullDiskRefusedIsWrittenOnQuitting) {
    {
        const test::FullDisk full;
        user().settings.shake = 0.5F;
        user().settings_changed();
        app().split_book()->update([](speedrun::SplitBook& book) { book.all.push_back({.tries = 3}); });
        play(test::one_drone);
        push("O");
        wait(4);
        app().screens.close_all();
        app().screens.settle();
    }
    EXPECT_TRUE(app().replay_store.bests().empty());
    relaunch();
    EXPECT_EQ(user().settings.shake, 0.5F);
    EXPECT_EQ(app().career.records().levels.size(), 1U);
    EXPECT_EQ(app().replay_store.bests().size(), 1U);
    EXPECT_EQ(app().split_book()->value().all.size(), 1U);
}

} // namespace
} // namespace ib::client
