#include "fixtures.hpp"

namespace ib::sim {

TEST(Cannon, ItIsLoadedOnTheFirstTickAndRepeatsWhileHeld) {
    Scenario battle("P........");
    battle.press({.fire = true});
    EXPECT_EQ(battle.count(EventKind::shell_fired), 1);
    battle.run_ticks(3 * to_ticks(shipped_weapon("cannon").reload), {.fire = true});
    EXPECT_EQ(battle.count(EventKind::shell_fired), 4);
}

TEST(Cannon, AShellBouncesOffSteelAtEveryAngle) {
    for (int angle = 1; angle <= 89; ++angle) {
        Scenario battle(open_field(40, 30, {1, 29}));
        battle.run(0.2F, driving({0, 1}));
        const Vec2 way = direction(static_cast<Degrees>(angle));
        battle.press(aimed_at(battle.player().position + way * 100, {.fire = true}));
        battle.run_until([&] { return battle.count(EventKind::ricochet) > 0; }, 2);
        ASSERT_NEAR(battle.events(EventKind::ricochet).at(0).heading, -angle, 0.01);
    }
}

TEST(Cannon, AShellBouncesOnlyOnceAndSparesItsOwner) {
    Scenario battle("#..P..#");
    battle.press({.fire = true});
    battle.run(2);
    EXPECT_EQ(battle.count(EventKind::ricochet), 1);
    EXPECT_EQ(battle.count(EventKind::wall_hit), 1);
    EXPECT_EQ(wounds_of(battle.player()), 0);
}

TEST(Cannon, ARicochetReachesRoundACorner) {
    Scenario battle(R"(
        .........
        .........
        P...#...d)");
    battle.press(aimed_at({4.5F, 0}, {.fire = true}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 2));
}

TEST(Cannon, BrickCracksThenBreaksAndOpensTheWay) {
    Scenario battle("P.%%.");
    battle.run_until(EventKind::wall_hit, 1, {.fire = true});
    EXPECT_EQ(battle.frame().tile_changes.back().wear, 0.5);
    EXPECT_EQ(battle.count(EventKind::ricochet), 0);
    ASSERT_TRUE(battle.run_until(EventKind::wall_broken, 1, {.fire = true}));
    EXPECT_TRUE(battle.world().terrain.routes().fits({2, 0}));
    battle.run(1, driving({1, 0}));
    EXPECT_NEAR(battle.player().position.x, 2.6, 0.02) << "the brick behind it still stands";
}

TEST(Cannon, ShellsCrossWater) {
    Scenario battle("P.~~~.d");
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 1, {.fire = true}));
}

TEST(Cannon, FrontArmourTurnsAShellThatTheRearWouldTake) {
    for (const int facing : {180, 0}) {
        Scenario battle("P.....", dummy_at({4, 0}, fmt::format("armour_arc = 120\nfacing = {}", facing)));
        battle.run(0.4F, {.fire = true});
        EXPECT_EQ(wounds_of(battle.enemy()), facing == 0 ? 1 : 0);
        EXPECT_EQ(battle.count(EventKind::deflected), facing == 0 ? 0 : 1);
    }
}

TEST(Cannon, AimHelpBendsANearMissOntoTheTarget) {
    for (const bool help : {false, true}) {
        Scenario battle(open_field(30, 9, {1, 4}), dummy_at({11, 4}), {.assists = {.aim_help = help}});
        battle.press(aimed_at({11.5F, 3}, {.fire = true}));
        EXPECT_EQ(battle.run_until(EventKind::tank_hit, 1), help);
    }
}

} // namespace ib::sim
