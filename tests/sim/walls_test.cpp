#include "fixtures.hpp"
#include "rules/sim/shots/damage.hpp"

namespace ib::sim {
namespace {

/// The tile of a wall that some tank is sunk in by more than a third of its radius, if there is one.
std::optional<Tile> wall_with_a_tank_in_it(const World& world) {
    for (const Tank& tank : world.tanks) {
        for (const Tile tile : tiles_near(tank.position, tank.radius())) {
            const float gap = distance(tank.position, nearest_in(tile, tank.position));
            if (!tank.is_part() && world.terrain.at(tile).stops_tanks && gap < tank.radius() * 2 / 3) {
                return tile;
            }
        }
    }
    return std::nullopt;
}

bool ever_in_a_wall(Scenario& battle, Seconds time, const Command& held = {}) {
    return battle.run_until([&] { return wall_with_a_tank_in_it(battle.world()).has_value(); }, time, held);
}

std::string wave_of(std::string_view kind, Tile at) {
    return fmt::format("[[wave]]\nafter = 0\nenemies = [{{ kind = '{}', at = [{}, {}] }}]\n", kind, at.x,
                       at.y);
}

/// Floor, with a post on each tile whose column and row are both odd.
std::string field_of_posts(int side, char post) {
    std::string rows;
    for (const Tile tile : tiles_under({0, 0}, side)) {
        rows += tile.x % 2 == 1 && tile.y % 2 == 1 ? post : '.';
        rows += tile.x + 1 == side ? "\n" : "";
    }
    rows.front() = 'P';
    return rows;
}

std::size_t bodies_in(const Scenario& battle) {
    return battle.world().physics.outlines({0, 0}, {512, 512}).size();
}

const test::ScenarioOptions unhurt{.assists = {.invulnerable = true}};

} // namespace

TEST(Walls, WhatLandsOnThePlayerNeverPressesThemIntoOne) {
    const std::string_view yard = "........\n"
                                  ".######.\n"
                                  ".#....#.\n"
                                  ".#....#.\n"
                                  ".#....#.\n"
                                  ".#....#.\n"
                                  ".######.\n"
                                  "........";
    for (const std::string_view kind : {"citadel", "colossus", "turret", "heavy"}) {
        for (const Tile start : tiles_under({2, 2}, 3)) {
            std::string map(yard);
            map[start.y * 9 + start.x] = 'P';
            Scenario battle(map, wave_of(kind, {2, 2}), unhurt);
            EXPECT_FALSE(ever_in_a_wall(battle, 3)) << kind << " on " << start.x << ", " << start.y;
            EXPECT_GT(distance(battle.player().position, battle.enemy().position), 0.7F) << "pushed aside";
            EXPECT_FALSE(ever_in_a_wall(battle, 1, driving({-1, -1})));
            EXPECT_EQ(battle.count(EventKind::tank_arrived), 1);
            EXPECT_LT(distance(battle.player().position, {4, 4}), 2.5F) << "still in the yard";
        }
    }
}

TEST(Walls, WithNoRoomLeftThePlayerStillStaysOutOfThem) {
    Scenario battle("#####\n"
                    "#P..#\n"
                    "#...#\n"
                    "#...#\n"
                    "#####",
                    wave_of("citadel", {1, 1}), unhurt);
    EXPECT_FALSE(ever_in_a_wall(battle, 4));
    EXPECT_EQ(battle.count(EventKind::tank_arrived), 1);
}

TEST(Walls, NoCrowdOfArrivalsPutsATankInOne) {
    const Rules rules = test::shipped_rules();
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        constexpr int side = 7;
        std::string map = open_field(side, side, {0, 0});
        for (const Tile tile : tiles_under({0, 0}, side)) {
            if (tile.x > 3 || tile.y > 3) {
                map[tile.y * (side + 1) + tile.x] = std::string_view("#%..")[random.below(4)];
            }
        }
        std::string waves;
        for (int wave = 0; wave < 5; ++wave) {
            const TankKind& kind = rules.enemies[random.below(static_cast<int>(rules.enemies.size()))];
            waves += wave_of(kind.name, {random.below(3), random.below(3)});
        }
        Scenario battle(map, waves, unhurt);
        for (int leg = 0; leg < 5; ++leg) {
            ASSERT_FALSE(ever_in_a_wall(battle, 1, driving(direction(random.spread(180))))) << map << waves;
        }
    }
}

TEST(Walls, AnArrivalFlattensBrick) {
    Scenario battle("P.%%%%%", wave_of("turret", {4, 0}));
    EXPECT_FALSE(ever_in_a_wall(battle, 3));
    EXPECT_EQ(battle.enemy().position, centre_of({4, 0}));
    EXPECT_EQ(battle.count(EventKind::wall_broken), 1);
}

TEST(Walls, AnArrivalLandsBesideAGateThatIsStillShut) {
    Scenario battle("P..==.\n"
                    "...==.",
                    "[[gate]]\nfrom = [3, 0]\nto = [4, 1]\nswitches = [[0, 1]]\n" +
                        wave_of("turret", {4, 0}));
    EXPECT_FALSE(ever_in_a_wall(battle, 3));
    EXPECT_EQ(battle.enemy().position, centre_of({5, 0}));
    EXPECT_TRUE(battle.world().terrain.at({4, 0}).stops_tanks);
}

TEST(Walls, ATurretMayLandInWater) {
    Scenario battle("P..~", wave_of("turret", {3, 0}));
    battle.run(3);
    EXPECT_EQ(battle.enemy().position, centre_of({3, 0}));
}

TEST(Walls, OnALargeMapOnlyThoseNearSomethingThatMovesHaveBodies) {
    for (const char post : {'%', '#', '~'}) {
        Scenario battle(field_of_posts(201, post));
        battle.run(20, driving({1, 0}));
        EXPECT_GT(battle.player().position.x, 60);
        EXPECT_LT(bodies_in(battle), 40) << post;
    }
}

TEST(Walls, OnALargeMapTheyStopEvenWhatIsThrownAtThem) {
    std::string map = open_field(101, 101, {2, 50});
    for (int row = 0; row < 101; ++row) {
        map[row * 102 + 60] = row < 50 ? '#' : '%';
    }
    Scenario battle(map, "[[prop]]\nkind = 'crate'\nat = [2, 10]");
    for (int tick = 0; tick < 60; ++tick) {
        battle.staged().tanks.front().body.set_velocity({1000, 0});
        battle.staged().props.front().body.set_velocity({1000, 0});
        battle.run_ticks(1);
    }
    EXPECT_NEAR(battle.player().position.x, 59.5F, 0.2F);
    EXPECT_NEAR(battle.world().props.front().position.x, 59.5F, 0.2F);

    chip_wall(battle.staged(), {60, 50}, 100, 0);
    battle.run(2, driving({1, 0}));
    EXPECT_GT(battle.player().position.x, 62);
}

} // namespace ib::sim
