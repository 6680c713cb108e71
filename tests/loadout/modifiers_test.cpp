#include "support/scenario.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

ScenarioOptions with(std::initializer_list<std::string_view> modifiers, std::string hull = "standard") {
    ScenarioOptions options{.loadout = {std::move(hull)}};
    for (const std::string_view modifier : modifiers) {
        options.loadout.set(modifier, true);
    }
    return options;
}

constexpr std::string_view drone_behind_a_wall = "...........\n"
                                                 "...........\n"
                                                 "...........\n"
                                                 "...........\n"
                                                 "P....#....d\n"
                                                 "...........";

TEST(Modifiers, AHomingShellFollowsTheLockRoundAWall) {
    for (const bool homing : {true, false}) {
        Scenario battle(drone_behind_a_wall, "player.gun.bounces = 0", homing ? with({"homing"}) : with({}));
        battle.press({.lock = true});
        battle.press(aimed_at({1.5F, 2.5F}, {.fire = true}));
        EXPECT_EQ(battle.run_until(EventKind::battle_won, 2), homing);
    }
}

TEST(Modifiers, AnEnemysShellHomesToo) {
    Scenario battle("........\n........\nP......t", "", with({"homing"}));
    ASSERT_TRUE(battle.run_until(EventKind::shell_fired, 8));
    const Degrees fired = heading_of(battle.world().shells.front().velocity);
    battle.run(0.4F, driving({0, -1}));
    EXPECT_GT(turn_between(fired, heading_of(battle.world().shells.front().velocity)), 5);
}

TEST(Modifiers, ASwarmIsThreeDartsForOneMissile) {
    Scenario battle(drone_behind_a_wall, "", with({"swarm"}));
    battle.press({.missile = true});
    EXPECT_EQ(battle.world().missiles.size(), 3U);
    EXPECT_EQ(battle.player().launcher.rounds, 2);
}

TEST(Modifiers, OnIceATankSlidesOnAndTheFloorLooksIt) {
    Scenario battle("P..........~d", "", with({"ice"}));
    battle.run(0.7F, driving({1, 0}));
    battle.run(0.3F);
    EXPECT_GT(battle.player().velocity.x, 2);
    EXPECT_EQ((battle.match().scene().surfaces[{3, 0}]), Surface::ice);
}

TEST(Modifiers, InPinballAShellBouncesThreeTimes) {
    Scenario battle("#P.##d", "", with({"pinball"}));
    battle.press({.fire = true});
    battle.run(1);
    EXPECT_EQ(battle.count(EventKind::ricochet), 3);
}

TEST(Modifiers, AGaleCarriesAMissileSouth) {
    Scenario battle("P.........\n..........\n..........\n#########.\nd#........", "", with({"gale"}));
    battle.press(aimed_at({9, 0.5F}, {.missile = true}));
    battle.run(0.25F);
    EXPECT_NEAR(battle.world().missiles.at(0).flight.position.y, 1.5F, 0.2F);
}

TEST(Modifiers, InAPowderKegOneKillSetsOffTheNext) {
    Scenario battle("P.....d.d.d", "", with({"powder_keg"}));
    battle.press({.fire = true});
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 4));
    EXPECT_EQ(wounds_of(battle.player()), 0);
}

TEST(Modifiers, DarknessHidesWhatIsUnlitAndNoTriggerLiftsIt) {
    Scenario battle("d.......P", "trigger = [{ do = [{ light = 'day', fade = 0.1 }] }]", with({"darkness"}));
    battle.run(4);
    EXPECT_EQ(battle.frame().darkness, 1);
    EXPECT_TRUE(battle.enemy().hidden_from(Team::friendly));
}

TEST(Modifiers, ALoneMissileIsAThirdOfAnyHullsRack) {
    EXPECT_EQ(Scenario("P.d", "", with({"lone_missile"})).player().launcher.rounds, 1);
    EXPECT_EQ(Scenario("P.d", "", with({"lone_missile"}, "hare")).player().launcher.rounds, 1);
    EXPECT_EQ(Scenario("P.d", "", with({"lone_missile"}, "hedgehog")).player().launcher.rounds, 2);
}

TEST(Modifiers, TurboReachesTanksThatComeLaterAndThoseThatTheLevelChanged) {
    Scenario battle(
        "P.#...t",
        "wave = [{ after = 0.1, enemies = [{ kind = 'drone', at = [3, 0], speed = 10 }] }]\n"
        "trigger = [{ when.after = 0.2, do = [{ enemies = [{ kind = 'drone', at = [4, 0] }] }] }]",
        with({"turbo"}));
    battle.run(2);
    EXPECT_EQ(battle.enemy(0).kind->speed, 0);
    EXPECT_FLOAT_EQ(battle.enemy(1).kind->speed, 14);
    EXPECT_FLOAT_EQ(battle.enemy(2).kind->speed, 3.5F);
    EXPECT_FALSE(battle.enemy(2).kind->gun);
}

TEST(Modifiers, InCurveballOnlyAMissileThatHasTurnedHurts) {
    Scenario battle(open_field(11, 11, {0, 5}), "enemy = [{ kind = 'drone', at = [10, 5] }]",
                    with({"curveball"}));
    battle.press({.fire = true, .missile = true, .lock = true});
    EXPECT_FALSE(battle.run_until(EventKind::tank_hit, 2));
    battle.press(aimed_at({3, 3}, {.missile = true}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 3));
}

TEST(Modifiers, OneHitIsOneWhateverTheLevelOrTheDifficultySay) {
    ScenarioOptions options = with({"one_hit"});
    options.difficulty = "easy";
    Scenario battle("P~~~t", "player.health = 20", options);
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 20));
    EXPECT_EQ(battle.match().outcome(), Outcome::lost);
}

TEST(Modifiers, TwoThatChangeOneNumberBothCount) {
    const Scenario battle("P.d", "", with({"swarm", "lone_missile"}));
    EXPECT_EQ(battle.match().tank(0).launcher->damage, 4);
    EXPECT_EQ(with({"swarm", "lone_missile", "swarm"}).loadout, with({"lone_missile", "swarm"}).loadout);
}

TEST(Modifiers, TheSetupStaysAsItWasGivenSoARestartIsTheSame) {
    const Scenario battle("P.>.g", "", with({"mirror", "turbo"}));
    EXPECT_EQ(match::Match(battle.match().setup()).hash(), battle.match().hash());
}

TEST(AMirror, TurnsBeltsRound) {
    Scenario battle("P.>>>..#d", "trigger = [{ do = [{ move = 'player', to = [3, 0] }] }]", with({"mirror"}));
    battle.run(0.5F);
    EXPECT_LT(battle.player().velocity.x, -1);
}

TEST(AMirror, MovesAllThatATriggerWatchesAndDoes) {
    Scenario battle("P.........\n..........\n..........", R"(
        objective = { goal = "reach_exit", at = [9, 2] }
        [[trigger]]
        when = { any = [{ enter = [[2, 0], [3, 0]] }] }
        do = [{ terrain = "water", from = [5, 1], to = [6, 2], warning = 0.25 },
              { props = [{ kind = "crate", at = [1, 2] }] },
              { enemies = [{ kind = "heavy", at = [7, 0], facing = 30, asleep = true }] }])",
                    with({"mirror"}));
    EXPECT_EQ(battle.player().position, (Vec2{9.5F, 0.5F}));
    EXPECT_EQ(direction(battle.player().hull).x, -1);
    EXPECT_EQ(battle.frame().objective.exit, (Vec2{0.5F, 2.5F}));
    ASSERT_TRUE(battle.run_until([&] { return !battle.frame().patches.empty(); }, 1, driving({-1, 0})));
    EXPECT_NEAR(battle.player().position.x, 8, 0.2F);
    ASSERT_TRUE(battle.run_until(EventKind::tank_arrived, 2));
    EXPECT_EQ(battle.world().terrain.at({3, 1}).name, "water");
    EXPECT_EQ(battle.world().terrain.at({5, 1}).name, "floor");
    EXPECT_EQ(battle.world().props.at(0).position, (Vec2{8.5F, 2.5F}));
    EXPECT_EQ(battle.enemy().position, (Vec2{2, 1}));
    EXPECT_FLOAT_EQ(battle.enemy().hull, 150);
}

} // namespace
} // namespace ib::test
