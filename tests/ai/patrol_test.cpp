#include "watching.hpp"

namespace ib::test {
namespace {

constexpr std::string_view deaf = "attack_range = 0\nawareness_range = 0\n";

TEST(Patrol, ADroneDrivesItsRouteInStraightLinesAtItsSpeedRoundAndRound) {
    const std::array<Vec2, 4> corners{{{2.5F, 1.5F}, {14.5F, 1.5F}, {14.5F, 6.5F}, {2.5F, 1.5F}}};
    Scenario battle(open_field(16, 8, {0, 7}),
                    enemy("drone", {2, 1}, "speed = 3\npatrol = [[2, 1], [14, 1], [14, 6]]"));
    float driven = 0;
    watch(battle, 30, [&] {
        const Vec2 at = battle.enemy().position;
        float off_route = 1;
        for (std::size_t leg = 0; leg < 3; ++leg) {
            off_route =
                std::min(off_route, distance(at, nearest_on_segment(at, corners[leg], corners[leg + 1])));
        }
        ASSERT_LT(off_route, 0.13F);
        driven += length(battle.enemy().velocity) * tick_seconds;
    });
    EXPECT_NEAR(driven, 90, 1);
}

TEST(Patrol, ADroneWithNoRouteStandsStillEvenUnderFire) {
    Scenario battle("P....", enemy("drone", {4, 0}, "health = 9\nmass = 1000\nawareness_range = 20"));
    battle.run(3, aimed_at({4.5F, 0.5F}, {.fire = true}));
    EXPECT_GT(wounds_of(battle.enemy()), 0);
    EXPECT_LT(distance(battle.enemy().position, {4.5F, 0.5F}), 0.01F);
    EXPECT_EQ(mind_of(battle).tactic, Tactic::patrol);
}

TEST(Patrol, ARouteGoesRoundWallsAndSkipsAStopThatIsCutOff) {
    Scenario battle("..#..#.\n"
                    ".....#P",
                    enemy("drone", {0, 0}, "patrol = [[4, 0], [6, 0], [0, 0]]"));
    EXPECT_TRUE(visits(battle, {4, 0}, 4));
    EXPECT_TRUE(visits(battle, {0, 0}, 6));
}

TEST(Patrol, ATruckDrivesItsRouteOnceAndAConvoyGoesOnToTheExit) {
    const std::string route = "patrol = [[1, 0], [6, 0]]\n";
    Scenario lone(open_field(10, 4, {0, 3}), enemy("truck", {1, 0}, route));
    lone.run(15);
    EXPECT_EQ(tile_at(lone.enemy().position), (Tile{6, 0}));

    Scenario convoy(open_field(10, 4, {0, 3}), "[objective]\ngoal = 'stop_convoy'\nat = [9, 3]\n" +
                                                   enemy("truck", {1, 0}, route + "marked = true"));
    EXPECT_TRUE(convoy.run_until(EventKind::battle_lost, 15));
}

TEST(Patrol, AWandererMakesShortTripsAndABoxedInOneWaits) {
    const auto farthest = [](std::string_view map, const std::string& idle) {
        Scenario battle(map, enemy("gunner", {1, 1}, std::string(deaf) + "idle = '" + idle + "'"));
        float most = 0;
        watch(battle, 15, [&] {
            most = std::max(most, distance(battle.enemy().position, {1.5F, 1.5F}));
            const std::vector<Vec2> path = mind_of(battle).path;
            ASSERT_TRUE(path.empty() || distance(path.front(), path.back()) < 5.8F);
        });
        return most;
    };
    EXPECT_GT(farthest(open_field(20, 20, {19, 19}), "wander"), 2);
    EXPECT_EQ(farthest(open_field(20, 20, {19, 19}), "stand"), 0);
    EXPECT_EQ(farthest("###.\n#.#.\n###P", "wander"), 0);
}

TEST(Patrol, ARoamerGoesFarAfield) {
    Scenario battle(open_field(50, 50, {0, 0}),
                    enemy("gunner", {25, 25}, std::string(deaf) + "idle = 'roam'"));
    battle.run(0.3F);
    const std::vector<Vec2> path = mind_of(battle).path;
    ASSERT_FALSE(path.empty());
    EXPECT_GT(distance(path.front(), path.back()), 9);
    EXPECT_TRUE(visits(battle, tile_at(path.back()), 25));
}

TEST(Patrol, ARoamerPausesAtPointsOfInterestAndDoesNotGoStraightBack) {
    const std::array<Tile, 3> sights{{{5, 5}, {20, 6}, {12, 20}}};
    const auto pauses = [&](float interest_chance) {
        Scenario battle(open_field(26, 26, {0, 25}),
                        "interests = [[5, 5], [20, 6], [12, 20]]\n" +
                            enemy("gunner", {12, 10}, std::string(deaf) + "idle = 'roam'\nspeed = 8"),
                        tuned([&](MindTuning& minds) { minds.interest_chance = interest_chance; }));
        std::vector<Tile> seen;
        Ticks still = 0;
        watch(battle, 18, [&] {
            still = battle.enemy().velocity == Vec2{} ? still + 1 : 0;
            if (still == to_ticks(1.5F) && std::ranges::count(sights, tile_at(battle.enemy().position)) > 0) {
                seen.push_back(tile_at(battle.enemy().position));
            }
        });
        return seen;
    };
    const std::vector<Tile> seen = pauses(1);
    EXPECT_TRUE(std::ranges::is_permutation(seen, sights));
    EXPECT_TRUE(pauses(0).empty());
}

TEST(Patrol, ARoamerGivesUpOnAPlaceThatTakesTooLongToReach) {
    const auto keeps_its_goal = [](Seconds timeout) {
        Scenario battle(open_field(50, 50, {0, 0}),
                        enemy("gunner", {25, 25}, std::string(deaf) + "idle = 'roam'"),
                        tuned([&](MindTuning& minds) { minds.roam_timeout = timeout; }));
        battle.run(0.3F);
        const std::vector<Vec2> first = mind_of(battle).path;
        battle.run(3);
        const std::vector<Vec2> later = mind_of(battle).path;
        return !first.empty() && !later.empty() && first.back() == later.back();
    };
    EXPECT_TRUE(keeps_its_goal(25));
    EXPECT_FALSE(keeps_its_goal(2));
}

} // namespace
} // namespace ib::test
