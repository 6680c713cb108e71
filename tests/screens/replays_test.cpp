#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Replays : testing::Test, test::Sitting {
    BattleMode& battle() const { return *on<BattleMode>(); }

    /// Wins `one_drone` after dawdling, and returns the time.
    Ticks win_after(Seconds delay, std::string_view level = test::one_drone) {
        const LiveBattle& live = play(level).battle();
        tap({"Q"});
        wait(delay);
        tap({"Left Ctrl"});
        wait(1);
        EXPECT_EQ(live.match().outcome(), Outcome::won);
        return live.match().ticks();
    }

    replay::Replay best() const {
        Diagnostics problems;
        return replay::read_replay(app().replay_store.bests().at(0), problems).value();
    }

    ViewerScreen& drop(const std::filesystem::path& file) {
        send({.kind = platform::InputEvent::Kind::dropped, .text = file.string()});
        frame();
        return *on<ViewerScreen>();
    }
};

TEST_F(Replays, AWinIsKeptAndVerifiesAndASlowerOneNeverReplacesIt) {
    const Ticks first = win_after(1);
    win_after(2);
    EXPECT_EQ(best().ticks(), first);
    const Ticks quickest = win_after(0.5F);
    EXPECT_EQ(best().ticks(), quickest);
    EXPECT_EQ(app().replay_store.recents().size(), 2U) << "the slower run, and the former best";
    Diagnostics problems;
    EXPECT_FALSE(replay::verify(best(), problems).value().divergence);
}

TEST_F(Replays, AFirstWinIsListedAmongTheRecent) {
    win_after(0.5F);
    go(to::ReplayList{});
    frame();
    EXPECT_TRUE(shows("Won  ·") && !shows("Fight one"));
}

TEST_F(Replays, OnlyTheLastTwentyOthersAreKept) {
    BattleMode& screen = play(test::one_drone);
    for (int attempt = 0; attempt < 23; ++attempt) {
        frame();
        while (screen.battle().match().ticks() < to_ticks(2)) {
            screen.battle().step();
        }
        screen.restart();
    }
    ASSERT_EQ(app().replay_store.recents().size(), 20U);
    EXPECT_TRUE(app().replay_store.recents().front().filename().string().starts_with("00000023"));
}

TEST_F(Replays, ATryThatIsGivenUpAtOnceIsNotKept) {
    BattleMode& screen = play(test::one_drone);
    wait(0.3F);
    ASSERT_GT(screen.battle().match().ticks(), 0);
    screen.restart();
    EXPECT_TRUE(app().replay_store.recents().empty());
}

TEST_F(Replays, ADamagedBestIsSetAsideAndThePlayerIsTold) {
    win_after(0.5F);
    const std::filesystem::path file = app().replay_store.bests().at(0);
    std::filesystem::resize_file(file, 100);
    win_after(1);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 2);
    EXPECT_TRUE(std::ranges::any_of(runner().transcript(), [](const ui::DrawnText& line) {
        return line.text.find("damaged") != std::string::npos;
    }));
}

TEST_F(Replays, TheBestIsRacedWithALiveGap) {
    const Ticks time = win_after(0.5F);
    const LiveBattle& live = play(test::one_drone).battle();
    wait(0.3F);
    EXPECT_TRUE(shows("Your best"));
    EXPECT_EQ(live.picture().captions.gap, std::nullopt);
    wait(2);
    EXPECT_EQ(live.picture().captions.gap, live.match().ticks() - time);
}

TEST_F(Replays, AGhostFromAChangedLevelIsLabelled) {
    win_after(1);
    play(std::string(test::one_drone) + "[player]\nhealth = 2\n");
    wait(0.3F);
    EXPECT_TRUE(shows("Ghost of a changed level"));
}

TEST_F(Replays, ADroppedReplayPausesStepsAndScrubsBothWays) {
    const Ticks time = win_after(3);
    const ViewerScreen& viewer = drop(app().replay_store.bests().at(0));
    wait(1);
    click("Pause");
    const Ticks paused_at = viewer.time();
    EXPECT_NEAR(paused_at, 60, 5);
    wait(0.5F);
    click("+1 tick");
    EXPECT_EQ(viewer.frame().tick, paused_at + 1);
    click("−1 tick");
    tap({"Up", "Right"});
    EXPECT_EQ(viewer.frame().tick, paused_at + 60);
    tap({"Left", "Left", "Left"});
    EXPECT_EQ(viewer.frame().tick, 0);
    click("1×");
    tap({"Right", "Right"});
    click("Play");
    wait(0.6F);
    EXPECT_EQ(viewer.time(), time) << "at eight times the speed";
}

TEST_F(Replays, OneMadeUnderOtherRulesStillPlaysWholeAndRaces) {
    const Ticks time = win_after(0.5F);
    replay::Replay old = best();
    old.rules_version = 0;
    old.rule_files = {{"battle.toml", "a key that no release knows = 1"}};
    const ViewerScreen& viewer = drop(folder.write("old.ibr", replay::replay_bytes(old)));
    wait(2);
    EXPECT_EQ(viewer.frame().tick, time);
    EXPECT_EQ(viewer.frame().outcome, Outcome::won);
    click("Race it");
    wait(0.3F);
    EXPECT_TRUE(shows("Rival"));
}

} // namespace
} // namespace ib::client
