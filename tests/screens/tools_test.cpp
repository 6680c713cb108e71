#include "client/screens/range/range_screen.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Tools : testing::Test, test::Sitting {};

TEST_F(Tools, TheRangeOpensFromTheTitleAndItsControlsActAtOnce) {
    frame();
    click("Firing range");
    frame();
    const range::Run& run = on<RangeScreen>()->run();
    ASSERT_EQ(run.tracks.size(), 4U);
    click("Fire all four laws");
    ASSERT_EQ(run.tracks.size(), 1U);
    const Ticks before = run.tracks[0].duration();
    tap({"Down", "Down", "Right", "Right"}); // speed
    EXPECT_LT(run.tracks[0].duration(), before);
}

TEST_F(Tools, TheDebugOverlayHoldsAndStepsTheBattleAndMarksItsResult) {
    const LiveBattle& battle = play(test::one_drone).battle();
    wait(0.2F);
    EXPECT_FALSE(battle.category().assisted);
    tap({"F3", "F4"});
    const Ticks held_at = battle.match().ticks();
    wait(0.5F);
    tap({"F6", "F6"});
    EXPECT_EQ(battle.match().ticks(), held_at + 2);
    EXPECT_TRUE(shows("Held. F4 runs, F6 steps"));
    EXPECT_TRUE(battle.category().assisted);
}

} // namespace
} // namespace ib::client
