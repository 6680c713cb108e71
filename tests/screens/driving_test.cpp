#include "client/hud/phrases.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

constexpr std::string_view two_targets = R"(
map = '''
##############
#............#
#.P.....d....#
#............#
#.........d..#
##############
'''
enemy = [{ kind = "gunner", at = [12, 1], health = 1000 }]
)";

struct Driving : testing::Test, test::Sitting {
    int ticks_with(bool Command::* trigger) const {
        return static_cast<int>(std::ranges::count(battle.commands(), true, trigger));
    }
    Command last() const { return battle.commands().back(); }

    LiveBattle& battle = play(two_targets).battle();
};

TEST_F(Driving, AClickShorterThanATickStillCounts) {
    for (const std::string_view control : {"mouse_left", "mouse_right", "E", "F", "D"}) {
        push(control);
        frame(0.001F);
        release(control);
        frame(0.001F);
    }
    wait(0.2F);
    for (const auto trigger : {&Command::fire, &Command::missile, &Command::mine, &Command::flare}) {
        EXPECT_EQ(ticks_with(trigger), 1);
    }
    EXPECT_GT(battle.commands().front().drive_x, 0);
}

TEST_F(Driving, HoldingTheMissileButtonShowsTheArcAndLettingGoFires) {
    push("Space");
    wait(0.5F);
    EXPECT_FALSE(battle.frame().cockpits.front().arcs.empty());
    EXPECT_EQ(ticks_with(&Command::missile), 0);
    release("Space");
    wait(0.1F);
    EXPECT_EQ(ticks_with(&Command::missile), 1);
    EXPECT_FALSE(last().preview);
}

TEST_F(Driving, AHeldMineKeyLaysOneMine) {
    push("E");
    wait(2);
    EXPECT_EQ(ticks_with(&Command::mine), 1);
}

TEST_F(Driving, TwoLockPressesInOneFrameStepTwoTargets) {
    push("Q");
    push("Tab");
    wait(0.1F);
    EXPECT_EQ(battle.frame().cockpits.front().lock, battle.frame().cockpits.front().candidates.at(1));
}

TEST_F(Driving, AfterALockTheTurretTracksUntilTheMouseReallyMoves) {
    point({100, 300});
    tap({"mouse_middle"});
    point({102, 301});
    wait(1);
    EXPECT_FALSE(last().aim);
    EXPECT_NEAR(battle.frame().player(0).turret, 0, 2);
    point({140, 300});
    frame();
    EXPECT_TRUE(last().aim);
    EXPECT_NE(battle.frame().cockpits.front().lock, Id::none);
}

TEST_F(Driving, AfterALockAMissileStillLeavesTowardsTheCursor) {
    point({100, 300});
    tap({"Q"});
    wait(0.5F);
    push("mouse_right");
    wait(0.1F);
    EXPECT_TRUE(last().aim);
    EXPECT_GT(std::abs(battle.frame().player(0).turret), 90);
    EXPECT_NE(battle.frame().cockpits.front().lock, Id::none);
}

TEST_F(Driving, ByKeyboardAloneAMissileLeavesTowardsTheLock) {
    tap({"Q"});
    push("Space");
    wait(0.5F);
    EXPECT_FALSE(last().aim);
}

TEST(Pointing, TheLockKeyKeepsTheOnlyTargetAndTheUnlockKeyReleasesIt) {
    test::Sitting sitting;
    const LiveBattle& battle = sitting.play("map = '##P....d##'").battle();
    for (int press = 0; press < 4; ++press) {
        sitting.tap({"Q"});
        sitting.wait(0.1F);
        EXPECT_NE(battle.frame().cockpits.front().lock, Id::none) << press;
    }
    sitting.tap({"C"});
    sitting.wait(0.1F);
    EXPECT_EQ(battle.frame().cockpits.front().lock, Id::none);
}

TEST(Pointing, AnEnemyOutOfRangeIsLabelledAndLeavesTheLockAlone) {
    test::Sitting sitting;
    const LiveBattle& battle = sitting.play("map = '##P.d" + std::string(22, '~') + "d##'").battle();
    sitting.tap({"Q"});
    const Id near = battle.frame().cockpits.front().lock;
    ASSERT_NE(near, Id::none);
    sitting.point(battle.picture().view().camera().to_screen({27.5F, 0.5F}));
    sitting.tap({"Q"});
    EXPECT_TRUE(sitting.shows("Out of range"));
    EXPECT_EQ(battle.frame().cockpits.front().lock, near);
}

const std::string drone_over_the_water = "map = '##P" + std::string(22, '~') + "d##'\n";

TEST(LockAdvice, APressOrAMissileThatFindsNothingSaysForAWhileToDriveCloser) {
    for (const std::string_view control : {"Q", "Space"}) {
        test::Sitting sitting;
        sitting.play(drone_over_the_water);
        sitting.point({20, 20});
        sitting.wait(0.1F);
        EXPECT_FALSE(sitting.shows("Out of range"));
        sitting.tap({control});
        sitting.wait(0.2F);
        EXPECT_TRUE(sitting.shows("Out of range") && sitting.shows("Drive closer")) << control;
        sitting.wait(3);
        EXPECT_FALSE(sitting.shows("Out of range")) << control;
    }
}

TEST(LockAdvice, GivesAwayNothingInTheDarkAndAsksNoFixedTankToDrive) {
    test::Sitting sitting;
    sitting.play(drone_over_the_water + "light = 'dark'");
    sitting.tap({"Q", "W"});
    EXPECT_FALSE(sitting.shows("Out of range"));
    sitting.play(drone_over_the_water + "player = { speed = 0 }");
    sitting.tap({"Q", "W"});
    EXPECT_TRUE(sitting.shows("Out of range"));
    EXPECT_FALSE(sitting.shows("Drive closer"));
}

TEST(Pointing, AtABossTakesThePartNearestTheCursor) {
    test::Sitting sitting;
    const LiveBattle& battle = sitting
                                   .play(R"(
map = """
................
................
................
.P..d...........
................
................
................
"""
enemy = [{ kind = "hydra", at = [10, 3], speed = 0, gun = "none", parts = [{ kind = "truck", forward = 2.5 }, { kind = "truck", forward = -2.5 }] }]
)")
                                   .battle();
    sitting.frame();
    const Vec2 hull = find_by_id(battle.frame().tanks, battle.frame().bosses.at(0).id)->position;
    for (const TankState& part : std::vector(battle.frame().tanks)) {
        if (part.mounted_on != Id::none) {
            sitting.point(battle.picture().view().camera().to_screen(mix(hull, part.position, 0.1F)));
            sitting.tap({"Q", "C", "Q"});
            EXPECT_EQ(battle.frame().cockpits.front().lock, part.id);
            sitting.tap({"C"});
        }
    }
    EXPECT_EQ(battle.frame().tanks.size(), 5U);
}

TEST_F(Driving, ThePressThatClosesAMenuFiresNothing) {
    tap({"Escape"});
    push("Space");
    wait(0.3F);
    release("Space");
    tap({"Escape"});
    click("Resume");
    wait(0.3F);
    ASSERT_NE(on<BattleMode>(), nullptr);
    EXPECT_EQ(ticks_with(&Command::missile) + ticks_with(&Command::fire), 0);
}

TEST_F(Driving, TheKeyboardAloneAimsFinely) {
    push("K");
    wait(0.1F);
    release("K");
    wait(0.5F);
    EXPECT_NEAR(battle.frame().player(0).turret, 33, 3);
}

TEST_F(Driving, SticksDriveGentlyAndAimExactly) {
    push("pad_left_stick_right", 0.1F);
    frame();
    EXPECT_EQ(last().drive_x, 0) << "Inside the dead zone";
    push("pad_left_stick_right", 0.56F);
    push("pad_right_stick_up", 0.7F);
    push("pad_right_stick_left", 0.7F);
    frame();
    EXPECT_NEAR(last().drive().x, 0.5F, 0.02F);
    release("pad_right_stick_up");
    release("pad_right_stick_left");
    wait(0.5F);
    EXPECT_NEAR(battle.frame().player(0).turret, -135, 2) << "The turret stays as it was left";
}

TEST(FrameRate, ChangesNeitherTheSpeedNorTheResult) {
    std::set<std::uint64_t> hashes;
    for (const int rate : {30, 60, 144, 240}) {
        test::Sitting sitting;
        const LiveBattle& battle = sitting.play(two_targets).battle();
        // Each lasts half a second, which is a whole number of frames at every rate.
        for (const std::string_view control : {"D", "mouse_left", "S", "Q", "Space", "A"}) {
            sitting.push(control);
            for (int frame = 0; frame < rate / 2; ++frame) {
                sitting.frame(1.0F / static_cast<float>(rate));
            }
            sitting.release(control);
        }
        EXPECT_EQ(battle.match().ticks(), 180) << rate;
        hashes.insert(battle.match().hash());
    }
    EXPECT_EQ(hashes.size(), 1);
}

TEST(GameSpeed, SlowsTheTicks) {
    test::Sitting sitting;
    sitting.user().settings.assists.game_speed = 0.5F;
    const LiveBattle& battle = sitting.play(two_targets).battle();
    sitting.wait(2);
    EXPECT_EQ(battle.match().ticks(), 60);
}

TEST(Clock, ReadsToTheMillisecond) {
    EXPECT_EQ(clock_text(1405), "0:23.417");
    EXPECT_EQ(clock_text(3599), "0:59.983");
    EXPECT_EQ(clock_text(216'003), "1:00:00.050");
    EXPECT_EQ(gap_text(-72), "−1.20");
    EXPECT_EQ(gap_text(0), "±0.00") << "a tie is not behind";
}

} // namespace
} // namespace ib::client
