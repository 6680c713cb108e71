#include "fixtures.hpp"

namespace ib::sim {

TEST(LockOn, PressesCycleByDistanceThroughWallsAndWrapRound) {
    Scenario battle("..d....P#d....d");
    for (const std::size_t expected : {1U, 0U, 2U, 1U}) {
        battle.press({.lock = true});
        EXPECT_EQ(battle.player().lock, battle.enemy(expected).id);
    }
    battle.press({.unlock = true});
    EXPECT_EQ(battle.player().lock, Id::none);
}

TEST(LockOn, ASecondPressReleasesTheOnlyCandidate) {
    Scenario battle("P....d");
    battle.press({.lock = true});
    battle.press({.lock = true});
    EXPECT_EQ(battle.player().lock, Id::none);
    EXPECT_EQ(battle.count(EventKind::lock_lost), 1);
}

TEST(LockOn, CandidatesReachTwentyTilesAndContactsThirty) {
    const Scenario battle(open_field(40, 1, {0, 0}),
                          dummy_at({20, 0}) + dummy_at({21, 0}) + dummy_at({31, 0}));
    EXPECT_EQ(battle.frame().cockpits.front().candidates, std::vector{battle.enemy(0).id});
    EXPECT_EQ(battle.frame().cockpits.front().contacts,
              (std::vector{battle.enemy(0).id, battle.enemy(1).id}));
}

TEST(LockOn, ItDropsWhenTheTargetLeavesItsRangeEitherWay) {
    for (const float way : {-1.0F, 1.0F}) {
        Scenario battle(open_field(30, 1, {10, 0}), dummy_at({25, 0}));
        battle.press({.lock = true});
        EXPECT_TRUE(battle.run_until(EventKind::lock_lost, 4, driving({way, 0})));
        EXPECT_NEAR(distance(battle.player().position, battle.enemy().position), way < 0 ? 20 : 1, 0.1);
    }
}

TEST(LockOn, ItDropsWithTheKillAndNeverTakesADeadTank) {
    Scenario battle("P..d..#...d");
    battle.press({.lock = true});
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 1, {.fire = true}));
    EXPECT_EQ(battle.player().lock, Id::none);
    battle.press({.lock = true});
    EXPECT_EQ(battle.player().lock, battle.enemy().id);
}

TEST(LockOn, TheTurretEasesOnAndTracksWhileThePlayerCircles) {
    Scenario battle(open_field(21, 21, {10, 15}), dummy_at({10, 10}));
    const auto error = [&] {
        return std::abs(
            turn_between(battle.player().turret, bearing(battle.player().position, battle.enemy().position)));
    };
    battle.press({.lock = true});
    EXPECT_NEAR(error(), 90 * (1 - 10.0 / 60), 0.1);
    battle.run(0.6F);
    for (int leg = 0; leg < 8; ++leg) {
        battle.run(0.7F, driving(direction(static_cast<Degrees>(-45 * leg))));
        EXPECT_LT(error(), 0.5) << leg;
    }
}

TEST(LockOn, AimingTakesTheTurretBackAndKeepsTheLock) {
    Scenario battle(open_field(12, 9, {1, 4}), dummy_at({10, 4}));
    battle.press({.lock = true});
    battle.run(0.5F, aimed_at({1.5F, 0}));
    EXPECT_EQ(battle.player().turret, -90);
    EXPECT_EQ(battle.player().lock, battle.enemy().id);
}

} // namespace ib::sim
