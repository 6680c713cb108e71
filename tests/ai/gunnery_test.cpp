#include "watching.hpp"

namespace ib::test {
namespace {

TEST(Gunnery, ItHoldsFireWhileAWallIsInTheWay) {
    Scenario battle("P.%..", fixed_player + enemy("gunner", {4, 0}));
    battle.run(8);
    EXPECT_EQ(battle.count(EventKind::windup_began), 0);

    EXPECT_TRUE(battle.run_until([&] { return wounds_of(battle.player()) > 0; }, 5,
                                 aimed_at({2.5F, 0.5F}, {.fire = true})));
}

TEST(Gunnery, ItHoldsFireWhileAFriendIsInTheWay) {
    const auto shots = [](Tile friend_at) {
        Scenario battle(open_field(6, 3, {0, 0}),
                        fixed_player + enemy("gunner", {4, 0}, "speed = 0") + enemy("drone", friend_at));
        battle.run(8);
        return battle.count(EventKind::shell_fired);
    };
    EXPECT_EQ(shots({2, 0}), 0);
    EXPECT_GT(shots({2, 2}), 0);
}

TEST(Gunnery, ItDrivesRoundAFriendWhoBlocksItsShot) {
    Scenario battle(open_field(8, 5, {0, 2}),
                    fixed_player + enemy("gunner", {4, 2}) + enemy("drone", {3, 2}));
    EXPECT_TRUE(battle.run_until([&] { return wounds_of(battle.player()) > 0; }, 8));
    EXPECT_EQ(battle.count(EventKind::deflected), 0);
}

TEST(Gunnery, LeadingHitsAPlayerWhoDrivesStraight) {
    const auto hits = [](float leading) {
        Scenario battle(open_field(40, 8, {0, 0}),
                        tough_player + "speed = 2\n" +
                            enemy("gunner", {14, 7}, "speed = 0\nattack_range = 12\ngun = { push = 0 }"),
                        with_difficulty([&](Difficulty& difficulty) {
                            difficulty.leading = leading;
                            difficulty.aim_error = 0;
                        }));
        battle.run(13, driving({1, 0}));
        return wounds_of(battle.player());
    };
    EXPECT_GE(hits(1), 4);
    EXPECT_EQ(hits(0), 0);
}

TEST(Gunnery, ItErrsByUpToTheDifficultysAmountAndLessWhenItStands) {
    const auto worst_error = [](Degrees aim_error, int range) {
        Scenario battle(open_field(12, 9, {0, 4}), fixed_player + enemy("gunner", {range, 4}, "speed = 0"),
                        with_difficulty([&](Difficulty& difficulty) { difficulty.aim_error = aim_error; }));
        battle.run(40);
        Degrees worst = 0;
        for (const Event& shot : battle.events(EventKind::shell_fired)) {
            worst = std::max(worst, std::abs(turn_between(shot.heading, 180)));
        }
        return worst;
    };
    EXPECT_LT(worst_error(0, 9), 0.1F);
    EXPECT_NEAR(worst_error(10, 9), 7.5F, 1.5F);
    EXPECT_NEAR(worst_error(10, 4), 3.3F, 0.8F);
}

TEST(Gunnery, AKindWithFlaresFoolsAMissile) {
    const auto survives = [](const std::string& flares) {
        Scenario battle(open_field(20, 15, {0, 7}),
                        fixed_player + enemy("gunner", {14, 7}, "speed = 0\nflares = '" + flares + "'"));
        battle.press(aimed_at(battle.enemy().position, {.missile = true}));
        battle.run(3);
        return battle.enemy_count() == 1;
    };
    EXPECT_TRUE(survives("enemy_flare"));
    EXPECT_FALSE(survives("none"));
}

TEST(Gunnery, ATankWithEveryWeaponUsesThemAllWithOneTurretTellAtATime) {
    Scenario battle(open_field(20, 9, {0, 4}),
                    fixed_player +
                        enemy("heavy", {12, 4}, "launcher = 'enemy_missile'\nmines = 'enemy_mine'"));
    watch(battle, 15,
          [&] { ASSERT_FALSE(battle.enemy().gun.winding > 0 && battle.enemy().launcher.winding > 0); });
    EXPECT_GE(battle.count(EventKind::shell_fired), 2);
    EXPECT_GE(battle.count(EventKind::missile_fired), 2);
    EXPECT_GE(battle.count(EventKind::mine_laid), 1);
}

TEST(Gunnery, ABossFightsOnThroughItsPartsAndItsNextPhase) {
    const auto with_boss = [](Rules& rules) {
        TankKind boss = *find_named(rules.enemies, "heavy");
        boss.name = "test_boss";
        boss.letter = 0;
        boss.health = 1;
        boss.armour_arc = 0;
        boss.gun.reset();
        boss.parts = {{"scout", 1.2F, 0}};
        boss.next_phase = "carrier";
        rules.enemies.push_back(boss);
    };
    Scenario battle(open_field(20, 9, {0, 4}), fixed_player + enemy("test_boss", {9, 4}),
                    {.amend_rules = with_boss});
    EXPECT_TRUE(battle.run_until(EventKind::shell_fired, 6));
    EXPECT_TRUE(
        battle.run_until(EventKind::phase_changed, 6, aimed_at(battle.enemy().position, {.fire = true})));
    EXPECT_TRUE(battle.run_until(EventKind::missile_fired, 6));
}

TEST(Gunnery, ItHoldsFireUntilItsTurretHasComeRound) {
    const auto error_at_the_tell = [](const ScenarioOptions& options) {
        Scenario battle("P....",
                        fixed_player + enemy("gunner", {4, 0}, "speed = 0\nfacing = 0\nturret_rate = 30"),
                        options);
        EXPECT_TRUE(battle.run_until(EventKind::windup_began, 8));
        return std::abs(turn_between(battle.enemy().turret, 180));
    };
    EXPECT_LT(error_at_the_tell({}), 7);
    EXPECT_GT(error_at_the_tell(tuned([](MindTuning& minds) { minds.fire_cone = 180; })), 60);
}

} // namespace
} // namespace ib::test
