#include "watching.hpp"

#include <fmt/format.h>

namespace ib::test {
namespace {

std::string ally(std::string_view kind, Tile at, std::string_view stats = "") {
    return fmt::format("[[ally]]\nkind = '{}'\nat = [{}, {}]\n{}\n", kind, at.x, at.y, stats);
}

std::string escort_to(Tile exit, Tile from, std::string_view stats = "") {
    return fmt::format("[objective]\ngoal = 'escort'\nat = [{}, {}]\n", exit.x, exit.y) +
           ally("truck", from, "marked = true\n" + std::string(stats));
}

const sim::Tank& ally_in(const Scenario& battle) {
    const auto found = std::ranges::find_if(battle.world().tanks, &sim::Tank::is_ally);
    if (found == battle.world().tanks.end()) {
        throw std::runtime_error("there is no ally");
    }
    return *found;
}

const ScenarioOptions never_waiting = tuned([](MindTuning& tuning) { tuning.wait_range = 1000; });

void lay_mine_at(Scenario& battle, Tile tile) {
    sim::World& world = battle.staged();
    const Weapon* mine = find_named(world.rules.weapons, "enemy_mine");
    world.mines.push_back(
        {.id = world.new_id(), .origin = {.team = Team::enemy, .weapon = mine}, .position = centre_of(tile)});
}

TEST(Allies, WinABattleByThemselves) {
    Scenario battle("P#......d\n##.......", ally("gunner", {2, 1}));
    EXPECT_EQ(battle.frame().objective.total, 1);
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 10));
}

TEST(Allies, OfEveryArmedKindHurtAnEnemy) {
    for (const TankKind& kind : shipped_rules().enemies) {
        if (!kind.boss && (kind.gun || kind.launcher || kind.rams())) {
            Scenario battle(open_field(14, 9, {0, 0}), enemy("drone", {9, 4}) + ally(kind.name, {4, 4}));
            EXPECT_TRUE(battle.run_until(EventKind::battle_won, 20)) << kind.name;
        }
    }
}

TEST(Allies, AreFoughtByEnemies) {
    Scenario battle("P#......g\n##.......", ally("truck", {3, 0}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 20));
    EXPECT_EQ(battle.events(EventKind::tank_destroyed).at(0).team, Team::friendly);
    EXPECT_EQ(battle.frame().objective.done, 0);
    EXPECT_EQ(battle.match().outcome(), Outcome::running);
}

TEST(Allies, CannotBeLockedAndStopNoShell) {
    Scenario battle("P.......d", ally("truck", {3, 0}));
    EXPECT_EQ(battle.frame().cockpits[0].candidates, std::vector{battle.enemy().id});
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 1, aimed_at({8.5F, 0.5F}, {.fire = true})));
}

TEST(Allies, DoNotHoldUpAWave) {
    Scenario battle("P....",
                    "wave = [{ enemies = [{ kind = 'drone', at = [4, 0] }] }]\n" + ally("truck", {2, 0}));
    EXPECT_TRUE(battle.run_until(EventKind::tank_arrived, 2));
}

TEST(Allies, HoldTheirFireOnceTheirQuarryIsGone) {
    Scenario battle("P.......d", "objective = { goal = 'survive', seconds = 60 }\n" + ally("gunner", {3, 0}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 10));
    const int shots = battle.count(EventKind::shell_fired);
    battle.run(10);
    EXPECT_EQ(battle.count(EventKind::shell_fired), shots);
}

TEST(Allies, FollowThePlayerWhenIdle) {
    Scenario battle(open_field(24, 3, {1, 1}), ally("gunner", {0, 0}));
    battle.run(10, driving({1, 0}));
    EXPECT_LT(distance(ally_in(battle).position, battle.player().position), 3);
}

TEST(Allies, NeverPlugACorridor) {
    Scenario battle("P......", "objective = { goal = 'reach_exit', at = [6, 0] }\n" +
                                   ally("truck", {3, 0}, "mass = 1000") + ally("truck", {6, 0}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 1.5F, driving({1, 0})));
}

TEST(Escort, FollowsItsRouteAndThenMakesForTheExit) {
    Scenario battle(open_field(7, 7, {3, 3}), escort_to({6, 6}, {0, 0}, "patrol = [[6, 0], [0, 6]]"));
    for (const Tile stop : {Tile{6, 0}, Tile{0, 6}}) {
        EXPECT_TRUE(
            battle.run_until([&] { return distance(ally_in(battle).position, centre_of(stop)) < 0.6F; }, 10));
    }
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 10));
}

TEST(Escort, WaitsForThePlayer) {
    Scenario battle(open_field(20, 2, {0, 0}), escort_to({19, 1}, {0, 1}));
    battle.run(15);
    EXPECT_NEAR(ally_in(battle).position.x, 7.7F, 0.6F);
    EXPECT_EQ(battle.frame().tanks.back().mark, Mark::waiting);
    battle.run(2.7F, driving({1, 0}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 10));
}

TEST(Escort, IsNotCarriedOffWhileItWaits) {
    Scenario battle(R"(
        P...................
        ~~~~~~~~~~~~~~~~~~~~
        .666666666666666666.)",
                    "objective = { goal = 'escort', at = [19, 2] }\n" +
                        ally("truck", {0, 2}, "marked = true\nspeed = 3"));
    battle.run(15);
    EXPECT_LT(ally_in(battle).position.x, 11);
    EXPECT_EQ(battle.frame().tanks.back().mark, Mark::waiting);
}

TEST(Escort, KeepsToItsRouteInAFight) {
    Scenario battle(open_field(12, 8, {5, 1}), "objective = { goal = 'escort', at = [11, 0] }\n" +
                                                   enemy("drone", {2, 7}, "health = 100") +
                                                   ally("gunner", {0, 0}, "marked = true"));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 10));
    EXPECT_GT(wounds_of(battle.enemy()), 0);
}

TEST(Escort, MustLive) {
    Scenario battle("P#.......t", escort_to({0, 0}, {2, 0}, "health = 1"));
    ASSERT_TRUE(battle.run_until(EventKind::battle_lost, 10));
    EXPECT_EQ(battle.frame().objective.defeat, Defeat::escort_lost);
}

TEST(Escort, DrawsRaiders) {
    Scenario battle(open_field(20, 12, {13, 11}),
                    escort_to({0, 0}, {0, 1}, "speed = 0") + enemy("gunner", {19, 0}, "raider = true"));
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 20));
    EXPECT_EQ(battle.events(EventKind::tank_hit).at(0).subject, ally_in(battle).id);
}

TEST(Escort, SeveralComeHomeDownOneCorridor) {
    Scenario battle("......P..", escort_to({8, 0}, {2, 0}) + ally("truck", {1, 0}, "marked = true") +
                                     ally("gunner", {0, 0}, "marked = true"));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 12));
    EXPECT_EQ(battle.count(EventKind::escort_home), 3);
}

constexpr std::string_view two_ways = R"(
    ..........
    .##.###.#.
    P##.....#.)";

TEST(Escort, GoesRoundATank) {
    Scenario battle(two_ways, escort_to({9, 0}, {0, 0}) + enemy("truck", {5, 0}, "mass = 1000"),
                    never_waiting);
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 15));
}

TEST(Escort, GoesOnOnceATankAndItsWreckAreOutOfTheWay) {
    Scenario battle("P.........", escort_to({9, 0}, {1, 0}) + enemy("truck", {5, 0}, "speed = 0"),
                    never_waiting);
    ASSERT_FALSE(battle.run_until(EventKind::battle_won, 10));
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 5, aimed_at({5.5F, 0.5F}, {.fire = true})));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 10));
}

TEST(Escort, CrushesAHulkThatItCannotPass) {
    Scenario battle("P.........", escort_to({9, 0}, {1, 0}) + "[[prop]]\nkind = 'hulk'\nat = [5, 0]",
                    never_waiting);
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 10));
}

TEST(Escort, GoesRoundAMine) {
    Scenario battle(two_ways, escort_to({9, 0}, {0, 0}), never_waiting);
    lay_mine_at(battle, {5, 0});
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 15));
    EXPECT_EQ(battle.count(EventKind::explosion), 0);
}

TEST(Escort, WaitsAtAMineUntilItIsShot) {
    Scenario battle("P...........", escort_to({11, 0}, {1, 0}), never_waiting);
    lay_mine_at(battle, {8, 0});
    ASSERT_FALSE(battle.run_until(EventKind::explosion, 10));
    battle.press(aimed_at({8.5F, 0.5F}, {.fire = true}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 10));
    EXPECT_EQ(wounds_of(ally_in(battle)), 0);
}

TEST(Escort, GetsThroughAnyScatterOfMinesAndCratesUnhurt) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Random random(seed);
        std::string crates;
        for (int column = 4; column < 16; column += 2) {
            crates += fmt::format("[[prop]]\nkind = 'crate'\nat = [{}, {}]\n", column, random.below(7));
        }
        Scenario battle(open_field(20, 7, {0, 0}), escort_to({19, 3}, {0, 3}) + crates, never_waiting);
        for (int mine = 0; mine < 6; ++mine) {
            lay_mine_at(battle, {3 + random.below(14), random.below(7)});
        }
        EXPECT_TRUE(battle.run_until(EventKind::battle_won, 40)) << seed;
        EXPECT_EQ(battle.count(EventKind::explosion), 0) << seed;
    }
}

} // namespace
} // namespace ib::test
