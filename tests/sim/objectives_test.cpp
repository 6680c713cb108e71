#include "fixtures.hpp"

namespace ib::sim {

TEST(Objectives, TheLastKillWinsAndStopsTheClock) {
    Scenario battle("P.d..d");
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 1, {.fire = true}));
    EXPECT_EQ(battle.match().outcome(), Outcome::running);
    ASSERT_TRUE(battle.run_until(EventKind::battle_won, 1, {.fire = true}));
    const Ticks time = battle.match().ticks();
    battle.run(1);
    EXPECT_EQ(battle.frame().tick, time);
    EXPECT_EQ(battle.frame().objective.done, 2);
}

TEST(Objectives, AnIdlePlayerIsSafeForThreeSecondsAndThenLoses) {
    Scenario battle("P..g", "", {.difficulty = "brutal"});
    battle.run(3);
    EXPECT_EQ(wounds_of(battle.player()), 0);
    EXPECT_TRUE(battle.run_until(EventKind::battle_lost, 30));
    EXPECT_EQ(battle.frame().objective.defeat, Defeat::destroyed);
}

TEST(Objectives, OnlyMarkedTargetsCount) {
    Scenario battle(
        "d.P....",
        "[objective]\ngoal = 'destroy_marked'\n[[enemy]]\nkind = 'drone'\nat = [5, 0]\nmarked = true");
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 1, {.fire = true}));
    EXPECT_EQ(battle.enemy_count(), 1);
}

TEST(Objectives, ReachingTheExitWins) {
    Scenario battle("d.P....", "[objective]\ngoal = 'reach_exit'\nat = [6, 0]");
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 2, driving({1, 0})));
}

TEST(Objectives, SurvivingWinsOnTheVeryTick) {
    Scenario battle("d.P", "[objective]\ngoal = 'survive'\nseconds = 2.5");
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 3));
    EXPECT_EQ(battle.match().ticks(), 150);
}

TEST(Objectives, LosingTheBaseLoses) {
    Scenario battle("P#.........\n.#.........", "[objective]\ngoal = 'defend'\nat = [3, 0]\nbase_health = 1\n"
                                                "[[enemy]]\nkind = 'gunner'\nat = [9, 0]\nraider = true");
    EXPECT_TRUE(battle.run_until(EventKind::battle_lost, 20));
    EXPECT_EQ(battle.frame().objective.defeat, Defeat::base_lost);
}

TEST(Objectives, AConvoyThatGetsThroughLoses) {
    Scenario battle("P#.......", runner({2, 0}, {8, 0}, 3) +
                                     "marked = true\n[objective]\ngoal = 'stop_convoy'\nat = [8, 0]");
    EXPECT_TRUE(battle.run_until(EventKind::battle_lost, 5));
    EXPECT_EQ(battle.frame().objective.defeat, Defeat::convoy_escaped);
}

TEST(Waves, TheyComeInOrderByTimeOrByKillsAndAreShownFirst) {
    Scenario battle("P......", R"(
        [[wave]]
        after = 1
        enemies = [{ kind = "drone", at = [4, 0] }]
        [[wave]]
        when_left = 0
        enemies = [{ kind = "drone", at = [5, 0] }])");
    ASSERT_TRUE(battle.run_until(EventKind::wave_announced, 2));
    EXPECT_EQ(battle.match().ticks(), 60);
    EXPECT_EQ(battle.frame().arrivals.size(), 1U);
    EXPECT_EQ(battle.enemy_count(), 0);
    battle.run(5);
    EXPECT_EQ(battle.enemy_count(), 1);
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 5, {.fire = true}));
    EXPECT_EQ(battle.count(EventKind::tank_destroyed), 2);
}

TEST(Bosses, OneThatNeverMovesDropsItsPickUpWhereThePlayerCanTakeIt) {
    Scenario battle(open_field(14, 9, {1, 4}), R"(
        [[enemy]]
        kind = "drone"
        at = [8, 3]
        radius = 1.4
        speed = 0
        drop = "shield"
        next_phase = "citadel")");
    ASSERT_TRUE(battle.run_until(EventKind::phase_changed, 2, aimed_at({9.5F, 4.5F}, {.fire = true})));
    EXPECT_TRUE(battle.run_until(EventKind::picked_up, 2, driving({1, 0})));
}

TEST(Bosses, PartsAreLockedApartAndShieldTheHullUntilTheNextPhase) {
    Scenario battle(open_field(14, 9, {1, 4}), R"(
        [[enemy]]
        kind = "drone"
        at = [9, 4]
        facing = 0
        boss = true
        next_phase = "truck"
        parts = [{ kind = "drone", right = 2 }])");
    EXPECT_EQ(battle.frame().cockpits.front().candidates, std::vector{battle.enemy(1).id});
    EXPECT_TRUE(battle.run_until(EventKind::deflected, 1, aimed_at({9.5F, 4.5F}, {.fire = true})));
    EXPECT_TRUE(battle.run_until(EventKind::tank_destroyed, 2, aimed_at({9.5F, 6.5F}, {.fire = true})));
    EXPECT_TRUE(battle.run_until(EventKind::phase_changed, 2, aimed_at({9.5F, 4.5F}, {.fire = true})));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 9, {.fire = true}));
}

} // namespace ib::sim
