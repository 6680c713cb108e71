#include "watching.hpp"

namespace ib::test {
namespace {

constexpr std::string_view chaser = "awareness_range = 1000\nattack_range = 0";

TEST(Chasing, AGunnerDrivesThroughAMazeOfOneTileCorridorsWithoutTouchingAWall) {
    Scenario battle("P#...#...#.\n"
                    ".#.#.#.#.#.\n"
                    ".#.#...#...\n"
                    ".#.#######.\n"
                    "...#.......",
                    fixed_player + enemy("gunner", {4, 4}, chaser));
    const auto arrived = [&] {
        const Vec2 at = battle.enemy().position;
        for (int spoke = 0; spoke < 16; ++spoke) {
            const Vec2 rim =
                at + direction(22.5F * static_cast<float>(spoke)) * (battle.enemy().radius() + 0.012F);
            EXPECT_FALSE(battle.world().terrain.under(rim).stops_tanks) << at.x << ", " << at.y;
        }
        return ::testing::Test::HasFailure() || (range_of(battle) < 1.8F && at.x < 1);
    };
    EXPECT_TRUE(battle.run_until(arrived, 20));
}

TEST(Chasing, ItTakesTheShortCutWhenAWallComesDown) {
    Scenario battle("P.%........\n"
                    ".#########.\n"
                    ".#########.\n"
                    ".#########.\n"
                    "...........",
                    fixed_player + enemy("gunner", {8, 0}, chaser));
    ASSERT_TRUE(battle.run_until(EventKind::wall_broken, 2, aimed_at({2.5F, 0.5F}, {.fire = true})));
    EXPECT_TRUE(visits(battle, {2, 0}, 5));
}

TEST(Chasing, AHeavyGoesRoundAGapThatIsTooNarrowAndAGunnerRoundAFixedFriend) {
    const auto map = "P...#.....\n"
                     "..........\n"
                     "....#.....\n"
                     "....#.....\n"
                     "..........\n"
                     "..........";
    for (const std::string& enemies :
         {enemy("heavy", {7, 0}, chaser), enemy("gunner", {7, 1}, chaser) + enemy("turret", {4, 1})}) {
        Scenario battle(map, fixed_player + enemies);
        EXPECT_TRUE(visits(battle, {4, 4}, 12, 1));
        EXPECT_TRUE(battle.run_until([&] { return range_of(battle) < 2.5F; }, 12));
    }
}

TEST(Chasing, WithNoWayAcrossItFindsAPlaceOnTheBankToShootFrom) {
    Scenario battle("P.~~#.....\n"
                    "..~~#.....\n"
                    "..~~~.....\n"
                    "..~~~.....\n"
                    "..~~~.....",
                    fixed_player + enemy("gunner", {9, 0}));
    EXPECT_TRUE(battle.run_until([&] { return wounds_of(battle.player()) > 0; }, 10));
}

TEST(Traffic, TwentyGunnersAllGetThroughAOneTileDoor) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Scenario battle("..............#.......\n"
                        "..............#.......\n"
                        "..............#..gggg.\n"
                        "..............#..gggg.\n"
                        "......P..........gggg.\n"
                        "..............#..gggg.\n"
                        "..............#..gggg.\n"
                        "..............#.......\n"
                        "..............#.......",
                        fixed_player, {.seed = seed, .amend_rules = [](Rules& rules) {
                                           std::ranges::for_each(rules.enemies, [](TankKind& kind) {
                                               kind.mind.awareness_range = 100;
                                           });
                                       }});
        const auto is_through = [](const sim::Tank& tank) { return tank.position.x < 14; };
        EXPECT_TRUE(
            battle.run_until([&] { return std::ranges::all_of(battle.world().tanks, is_through); }, 60))
            << seed;
    }
}

TEST(Traffic, TwoThatMeetInACorridorBothArrive) {
    const auto both_arrive = [](const ScenarioOptions& options) {
        const std::string once = "awareness_range = 0\nattack_range = 0\nloops_route = false\n";
        Scenario battle("...##########...\n"
                        "................\n"
                        "...##########..P",
                        enemy("gunner", {0, 1}, once + "patrol = [[15, 1]]") +
                            enemy("gunner", {15, 1}, once + "patrol = [[0, 1]]"),
                        options);
        return battle.run_until(
            [&] { return battle.enemy(0).position.x > 15 && battle.enemy(1).position.x < 1; }, 30);
    };
    EXPECT_TRUE(both_arrive({}));
    EXPECT_FALSE(both_arrive(tuned([](MindTuning& minds) { minds.look_ahead = 0; })));
}

TEST(Traffic, TwoColumnsThatMeetInACorridorSortThemselvesOut) {
    std::string level;
    for (int row = 0; row < 3; ++row) {
        const auto bound_for = [&](int column) {
            return "patrol = [[" + std::to_string(column) + ", " + std::to_string(2 * row) + "]]";
        };
        level += enemy("truck", {1, row + 1}, bound_for(17)) + enemy("truck", {16, row + 1}, bound_for(0));
    }
    Scenario battle(".....########.....\n"
                    ".....########.....\n"
                    "..................\n"
                    ".....########.....\n"
                    ".....########P....",
                    level);
    const auto all_across = [&] {
        return std::ranges::all_of(battle.world().tanks, [](const sim::Tank& tank) {
            return tank.placement == nullptr ||
                   distance(tank.position, centre_of(tank.placement->patrol.back())) < 1.5F;
        });
    };
    EXPECT_TRUE(battle.run_until(all_across, 90));
}

TEST(Traffic, TwoThatMeetInTheOpenPassWithoutTouching) {
    const auto nearest = [](const ScenarioOptions& options) {
        Scenario battle(open_field(14, 5, {0, 4}),
                        enemy("truck", {0, 2}, "patrol = [[13, 2]]") +
                            enemy("truck", {13, 2}, "patrol = [[0, 2]]"),
                        options);
        float least = 13;
        watch(battle, 8,
              [&] { least = std::min(least, distance(battle.enemy(0).position, battle.enemy(1).position)); });
        return least;
    };
    EXPECT_GT(nearest({}), 0.82F);
    EXPECT_LT(nearest(tuned([](MindTuning& minds) { minds.look_ahead = 0; })), 0.82F);
}

TEST(Squads, FiveGunnersFanOutRoundThePlayer) {
    const auto spread = [](bool squads) {
        std::string level = fixed_player;
        for (int row = 10; row < 15; ++row) {
            level += enemy("gunner", {24, row});
        }
        Scenario battle(open_field(26, 25, {12, 12}), level,
                        with_difficulty([&](Difficulty& difficulty) { difficulty.squads = squads; }));
        battle.run(14);
        Degrees least = 0;
        Degrees most = 0;
        for (std::size_t index = 0; index < 5; ++index) {
            least = std::min(least, bearing(battle.player().position, battle.enemy(index).position));
            most = std::max(most, bearing(battle.player().position, battle.enemy(index).position));
            EXPECT_EQ(mind_of(battle, index).tactic, Tactic::turn_shoot);
        }
        return most - least;
    };
    EXPECT_GT(spread(true), 150);
    EXPECT_LT(spread(false), 70);
}

TEST(Squads, TheNearestFiveTakeSlotsFortyFiveDegreesApartAndEightTilesOut) {
    std::string level = fixed_player;
    for (int row = 9; row <= 15; ++row) {
        level += enemy("gunner", {24, row}, "attack_range = 11");
    }
    Scenario battle(open_field(26, 25, {12, 12}), level);
    battle.run(0.6F);
    EXPECT_FALSE(mind_of(battle, 0).squad_slot || mind_of(battle, 6).squad_slot);
    for (std::size_t index = 1; index <= 5; ++index) {
        const Vec2 slot = battle.player().position + direction(45 * (static_cast<float>(index) - 3)) * 8;
        EXPECT_LT(distance(mind_of(battle, index).squad_slot.value(), slot), 0.3F) << index;
    }
}

} // namespace
} // namespace ib::test
