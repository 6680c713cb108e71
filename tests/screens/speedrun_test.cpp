#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/speedrun/course_screen.hpp"
#include "client/screens/speedrun/speedrun_result_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "records/speedrun/lss.hpp"
#include "support/sitting.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Speedrunning : testing::Test, test::Sitting {
    void begin() {
        frame();
        click_through({"Battles", "Speedrun"});
        wait(0.5F);
        click("Start run");
        run = on<SpeedrunScreen>();
        ASSERT_NE(run, nullptr);
        tap({"C"});
    }

    void win_level() {
        const std::size_t done = run->attempt().done();
        tap({"Q"});
        wait(1);
        tap({"Left Ctrl"});
        for (int frames = 0; frames < 300 && run->attempt().done() == done; ++frames) {
            frame();
        }
        ASSERT_EQ(run->attempt().done(), done + 1);
    }

    speedrun::Splits saved(const career::Category& category = {}) const {
        const auto file = app().launch.library.user_folder / speedrun::SplitBook::file_name;
        return career::Store<speedrun::SplitBook>(file).value().find(run->course(), category);
    }

    SpeedrunScreen* run = nullptr;
};

TEST_F(Speedrunning, TheNextLevelIsReadyAtOnce) {
    begin();
    win_level();
    EXPECT_EQ(run->battle().match().scene().name, "Level b");
    EXPECT_EQ(run->battle().match().ticks(), 0);
    EXPECT_EQ(saved().segments[0].best, run->attempt().split(0));
}

TEST_F(Speedrunning, ThePauseMenuResetsTheRun) {
    begin();
    win_level();
    tap({"Escape"});
    click("Reset the run");
    EXPECT_EQ(on<SpeedrunScreen>(), run);
    EXPECT_EQ(run->attempt().time(), 0);
    EXPECT_EQ(saved().history.size(), 1U);
}

TEST_F(Speedrunning, LeavingAsksFirstOnceThereIsASplit) {
    begin();
    win_level();
    tap({"Escape"});
    click("Leave the battle");
    wait(0.3F);
    ASSERT_TRUE(shows("Give up this run?"));
    tap({"Return", "Escape"});
    ASSERT_EQ(on<SpeedrunScreen>(), run) << "a hasty Enter keeps it";
    EXPECT_EQ(run->attempt().done(), 1U);
    tap({"Escape"});
    click_through({"Leave the battle", "Give up"});
    ASSERT_NE(on<CourseScreen>(), nullptr);

    click("Start run");
    tap({"C", "Escape"});
    click("Leave the battle");
    EXPECT_NE(on<CourseScreen>(), nullptr);
}

TEST_F(Speedrunning, ARunAndItsResetsKeepTheirCategory) {
    begin();
    const career::Category category = run->category();
    win_level();
    tap({"Escape"});
    EXPECT_FALSE(shows("Difficulty"));
    user().choose_difficulty("brutal");
    tap({"Down", "Return"});
    ASSERT_EQ(on<SpeedrunScreen>(), run);
    EXPECT_EQ(run->attempt().done(), 1U);
    tap({"Backspace"});
    EXPECT_EQ(run->attempt().done(), 0U);
    EXPECT_EQ(run->category(), category);
}

TEST_F(Speedrunning, TheResultNamesItsCampaign) {
    folder.write("user/levels/yard.toml", test::one_drone);
    go(to::Map{folder.write("user/levels/tour.toml",
                            "name = 'Grand Tour'\n[[world]]\nname = 'W'\nlevels = ['yard.toml']")});
    go(to::SpeedrunChoice{});
    wait(0.5F);
    click("Start run");
    run = on<SpeedrunScreen>();
    ASSERT_NE(run, nullptr);
    tap({"C"});
    win_level();
    wait(2);
    ASSERT_NE(on<SpeedrunResultScreen>(), nullptr);
    EXPECT_TRUE(shows("Grand Tour"));
}

TEST_F(Speedrunning, TheSplitsKeepClearOfTheDashboardAtTheLargestInterfaceSize) {
    begin();
    user().settings.interface_size = 1.25F;
    user().settings_changed();
    wait(0.5F);
    const auto box_of = [&](std::string_view key) {
        const auto& lines = runner().transcript();
        const auto line = std::ranges::find(lines, data().words(key), &ui::DrawnText::text);
        return line == lines.end() ? ui::Rect{} : line->box;
    };
    EXPECT_LT(box_of("speedrun.tries").bottom(), box_of("hud.armour").y);
}

TEST_F(Speedrunning, PausesAreLeftOutAndALevelResetIsNot) {
    begin();
    wait(0.5F);
    const Ticks before = run->attempt().time();
    ASSERT_GT(before, 0);
    tap({"Escape"});
    wait(2);
    EXPECT_EQ(run->attempt().time(), before);
    tap({"Down", "Return"});
    EXPECT_EQ(run->attempt().time_before_battle(), before);
    EXPECT_EQ(run->attempt().to_beat().tries, 0);
}

TEST_F(Speedrunning, RealTimeRunsThroughPausesAndEveryTryIsListed) {
    begin();
    tap({"Escape"});
    wait(2);
    tap({"Escape"});
    win_level();
    const speedrun::Time real = run->attempt().real_split(0);
    EXPECT_NEAR(std::chrono::duration<double>(real - run->attempt().split(0)).count(), 2, 0.1);
    EXPECT_EQ(real, run->replay().testimony.value().period.value().length());
    wait(3);
    tap({"Backspace", "C"});
    tap({"Backspace"});

    const speedrun::Splits splits = saved();
    EXPECT_EQ(splits.segments[0].real_best, real);
    ASSERT_EQ(splits.history.size(), 2U);
    EXPECT_EQ(splits.history[0].segments.at(0).real, real);
    EXPECT_GE(splits.history[0].ended.value() - splits.history[0].started.value(), std::chrono::seconds(6));
    EXPECT_TRUE(splits.history[1].segments.empty());

    run->close();
    wait(0.5F);
    click_through({"Game time", "Real time"});
    EXPECT_TRUE(shows("Reset in 1-2"));
    EXPECT_TRUE(shows("Reset in 1-1"));
}

TEST_F(Speedrunning, ResettingTheRunKeepsItsBestSegmentsAndCountsATry) {
    begin();
    win_level();
    tap({"Backspace"});
    EXPECT_EQ(run->battle().match().scene().name, "Level a");
    EXPECT_EQ(run->attempt().time_before_battle(), 0);
    EXPECT_EQ(run->attempt().to_beat().tries, 1);
    EXPECT_TRUE(run->attempt().to_beat().segments[0].best);
    EXPECT_FALSE(saved().personal_best());
}

TEST_F(Speedrunning, ADefeatRestartsTheLevelWithTheClockRunning) {
    folder.write(data().campaign.levels[0].file, "map = 'P..g'\nplayer = {health = 1}");
    relaunch();
    begin();
    for (int second = 0; second < 30 && run->attempt().failed_battles() == 0; ++second) {
        wait(1);
    }
    EXPECT_GT(run->attempt().time_before_battle(), 0);
    EXPECT_EQ(run->battle().match().outcome(), Outcome::running);
    EXPECT_TRUE(shows("Defeat"));
}

TEST_F(Speedrunning, AFinishedRunIsSavedWithItsReplayAndLeavesTheCampaignAlone) {
    begin();
    wait(0.5F);
    tap({"R"});
    for (int level = 0; level < 4; ++level) {
        win_level();
    }
    wait(2);
    ASSERT_NE(on<SpeedrunResultScreen>(), nullptr);
    EXPECT_TRUE(shows("No assists"));
    EXPECT_EQ(saved().personal_best(), speedrun::time_of(run->attempt().time()));
    EXPECT_EQ(saved().tries, 1);
    EXPECT_EQ(career::next_level(app().career.progress(), data().campaign), 0);

    ASSERT_EQ(app().replay_store.bests().size(), 5U) << "one for each level, and the run's";
    Diagnostics problems;
    const auto kept = replay::read_replay(app().replay_store.bests()[3], problems).value_or(replay::Replay{});
    EXPECT_EQ(kept.scope, replay::Scope::campaign);
    EXPECT_EQ(kept.battles.size(), 5U);
    EXPECT_EQ(kept.ticks(), run->attempt().time());
    EXPECT_FALSE(replay::verify(kept, problems).value().divergence);

    click("Watch");
    ASSERT_NE(on<ViewerScreen>(), nullptr);
    wait(15);
    EXPECT_EQ(on<ViewerScreen>()->time(), kept.ticks());
}

TEST_F(Speedrunning, SplitsAreExportedFromTheFrontPage) {
    begin();
    win_level();
    const speedrun::Time best = run->attempt().split(0);
    run->close();
    wait(0.5F);
    click("Export splits for LiveSplit");
    const auto file = app().launch.library.user_folder / "exports/Iron Bearing - Whole campaign (Normal).lss";
    Diagnostics problems;
    EXPECT_EQ(speedrun::parse_lss(test::contents_of(file), "", problems).value().segments[0].best, best);
}

TEST_F(Speedrunning, AssistedTimesAreKeptApart) {
    user().settings.assists.invulnerable = true;
    begin();
    win_level();
    EXPECT_FALSE(saved().segments[0].best);
    EXPECT_TRUE(saved({"normal", true}).segments[0].best);
}

} // namespace
} // namespace ib::client
