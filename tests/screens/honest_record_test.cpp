#include "client/battle/battle_mode.hpp"
#include "first_wave.hpp"
#include "records/board/summary.hpp"
#include "records/replay/replay_file.hpp"
#include "rules/survival/run.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

using platform::InputEvent;

struct HonestRecord : testing::Test, test::Sitting {
    /// As it would be read from its file.
    static board::Summary said_by(const LiveBattle& battle) {
        Diagnostics problems;
        return board::summary_of(
            replay::parse_replay(replay::replay_bytes(battle.replay()), "", problems).value());
    }
};

TEST_F(HonestRecord, ABattleWithNoPauseSaysSoAndNamesOnlyWhomItWasTold) {
    const LiveBattle& battle = play(test::one_drone).battle();
    wait(1);
    EXPECT_EQ(said_by(battle).player, "");
    EXPECT_EQ(said_by(battle).pauses, 0);
    EXPECT_EQ(said_by(battle).date.size(), 10U);
    user().settings.name = "  <b>戦車</b> ";
    EXPECT_EQ(said_by(battle).player, "<b>戦車</b>");
}

TEST_F(HonestRecord, RealTimeCountsAllTheTicksOfTheFirstFrameToo) {
    for (const Seconds frame_time : {tick_seconds, 1.0F / 144, 1.0F / 75, 1.0F / 24, 0.11F, 0.24F}) {
        const LiveBattle& battle = play(test::one_drone).battle();
        while (battle.match().ticks() < 10) {
            frame(frame_time);
        }
        const board::Summary run = said_by(battle);
        const speedrun::Time longer =
            run.real_time.value() - std::chrono::round<replay::RealTime>(speedrun::time_of(run.ticks));
        EXPECT_GE(longer.count(), 0) << frame_time;
        EXPECT_LT(std::chrono::duration<double>(longer).count(), tick_seconds + 0.002) << frame_time;
    }
}

TEST_F(HonestRecord, EveryWayOfStoppingTheTicksIsAPause) {
    const LiveBattle& battle = play(test::one_drone).battle();
    const std::vector<std::function<void()>> ways{
        [&] { tap({"Escape"}); }, [&] { send({.kind = InputEvent::Kind::focus_lost}); },
        [&] { send({.kind = InputEvent::Kind::pad_lost}); }, [&] { go(to::Options{}); }};
    int pauses = 0;
    for (const auto& stop : ways) {
        wait(0.2F);
        stop();
        wait(1);
        const Ticks stopped_at = battle.match().ticks();
        tap({"Escape"});
        wait(0.1F);
        ASSERT_EQ(said_by(battle).pauses, ++pauses);
        const replay::Pause pause = battle.replay().testimony->pauses.back();
        EXPECT_EQ(pause.tick, stopped_at);
        EXPECT_NEAR(static_cast<double>(pause.length.count()), 1050, 60);
    }
    frame(3);
    EXPECT_EQ(said_by(battle).pauses, ++pauses) << "the program was held";
    tap({"F3", "F4", "F6", "F6", "F4"});
    wait(0.1F);
    EXPECT_EQ(said_by(battle).pauses, pauses + 3) << "the hold, and each step";
    const board::Summary run = said_by(battle);
    EXPECT_NEAR(std::chrono::duration<double>(run.real_time.value() - run.paused_for).count(),
                to_seconds(run.ticks), 0.6);
}

TEST_F(HonestRecord, AChoiceOfUpgradeIsNoPause) {
    const LiveBattle& battle = test::win_first_wave(*this, test::plan_of_one(*this, "drone")).battle();
    wait(2);
    tap({"Return"});
    wait(1);
    ASSERT_NE(on<SurvivalScreen>(), nullptr);
    EXPECT_EQ(said_by(battle).pauses, 0);
}

TEST_F(HonestRecord, ARunJoinsItsBattlesPausesAndTheTimeBetweenThem) {
    std::vector<replay::RealTime> moments;
    const auto paused_battle = [&] {
        const LiveBattle& battle = play(test::one_drone).battle();
        moments.push_back(user().now());
        wait(0.5F);
        tap({"Escape"});
        moments.push_back(user().now());
        return battle.replay();
    };
    replay::Replay run = paused_battle();
    const Ticks first = run.ticks();
    wait(2);
    replay::append(run, paused_battle());
    EXPECT_EQ(run.testimony->pauses.at(0).tick, first);
    EXPECT_EQ(run.testimony->pauses.at(1).tick, run.ticks());
    EXPECT_NEAR(static_cast<double>(run.testimony->period->length().count()),
                static_cast<double>((moments.back() - moments.front()).count()), 1000 * tick_seconds);
    EXPECT_GE(run.testimony->period->length().count(), 3000);
}

} // namespace
} // namespace ib::client
