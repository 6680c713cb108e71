#include "reading.hpp"

namespace ib::test {
namespace {

std::string ground_name(const Level& level, Tile tile) {
    return rules_as_shipped().terrain[level.terrain[tile]].name;
}

TEST(Level, AMapAloneIsALevel) {
    const Level level = level_from(level_file("#P.g\n"
                                              "%~x+"));
    EXPECT_EQ(level.name, "test");
    EXPECT_EQ(level.terrain.width(), 4);
    EXPECT_EQ(level.terrain.height(), 2);
    EXPECT_EQ(level.start, (Tile{1, 0}));
    EXPECT_EQ(ground_name(level, {1, 0}), "floor");
    EXPECT_EQ(ground_name(level, {1, 1}), "water");
    EXPECT_EQ(level.enemies.at(0).kind->name, "gunner");
    EXPECT_EQ(level.props.at(0).kind, "crate");
    EXPECT_EQ(level.pickups.at(0).at, (Tile{3, 1}));
    EXPECT_EQ(level.objective.goal, Goal::destroy_all);
}

TEST(Level, ALetterAmidIceStandsOnIceButAmidWaterOnAnIsland) {
    const Level level = level_from(level_file("___~~~\n"
                                              "_P_~g~\n"
                                              "___~~~"));
    EXPECT_EQ(ground_name(level, {1, 1}), "ice");
    EXPECT_EQ(ground_name(level, {4, 1}), "floor");
}

TEST(Level, ATableDescribesTheTankDrawnOnItsTile) {
    const Level level = level_from(level_file("P.ggg.", R"(
        [[enemy]]
        kind = "gunner"
        at = [3, 0]
        health = 10000
        speed = 0
        facing = 270
        [[enemy]]
        kind = "drone"
        at = [5, 0]
        patrol = [[5, 0], [1, 0]]
        marked = true)"));
    ASSERT_EQ(level.enemies.size(), 4);
    EXPECT_EQ(level.enemies[0].kind, level.enemies[2].kind);
    EXPECT_EQ(level.enemies[1].kind->health, 10000);
    EXPECT_EQ(level.enemies[1].kind->speed, 0);
    EXPECT_EQ(level.enemies[1].facing, -90);
    EXPECT_FALSE(level.enemies[3].facing);
    EXPECT_EQ(level.enemies[3].patrol, (std::vector<Tile>{{5, 0}, {1, 0}}));
    EXPECT_TRUE(level.enemies[3].marked);
}

TEST(Level, OverridesLeaveEverythingElseAsItWas) {
    const Level level = level_from(level_file("P", R"(
        [player]
        health = 9
        gun = { bounces = 3 }
        mines = "none"
        [missile]
        guidance = "pursuit")"));
    const TankKind& usual = rules_as_shipped().player;
    EXPECT_EQ(level.player.health, 9);
    EXPECT_EQ(level.player.speed, usual.speed);
    EXPECT_EQ(level.player.gun->bounces, 3);
    EXPECT_EQ(level.player.gun->speed, usual.gun->speed);
    EXPECT_FALSE(level.player.mines);
    EXPECT_EQ(level.player.launcher->homing.guidance, Guidance::pursuit);
    EXPECT_EQ(level.player.launcher->speed, usual.launcher->speed);
}

TEST(Level, WavesGatesObjectiveHintsAndMedals) {
    const Level level = level_from(level_file("P....\n.....", R"(
        world = "glacier"
        interests = [[1, 1]]
        wave = [{ after = 5, enemies = [{ kind = "drone", at = [4, 0] }] },
                { pickups = [{ kind = "repair", at = [1, 0] }] }]
        gate = [{ from = [2, 1], to = [2, 0], switches = [[0, 1]] }]
        objective = { goal = "reach_exit", at = [4, 1] }
        hint = [{ text = "Go", until = "drive" }, { text = "Bank", until = "bank" }, { text = "Rest" }]
        medals = { gold = 5, bronze = 9.5 })"));
    EXPECT_EQ(level.world, "glacier");
    EXPECT_EQ(level.interests.size(), 1);
    EXPECT_EQ(level.waves.at(0).after, 5);
    EXPECT_FALSE(level.waves.at(0).when_left);
    EXPECT_EQ(level.waves.at(1).when_left, 0);
    EXPECT_EQ(level.waves.at(1).pickups.at(0).kind, "repair");
    EXPECT_EQ(level.gates.at(0).from, (Tile{2, 0}));
    EXPECT_EQ(ground_name(level, {2, 1}), "gate");
    EXPECT_EQ(level.objective.at, (Tile{4, 1}));
    EXPECT_EQ(std::get<Deed>(level.hints.at(0).until.value()), Deed::drive);
    EXPECT_EQ(std::get<Trick>(level.hints.at(1).until.value()), Trick::bank);
    EXPECT_FALSE(level.hints.at(2).until);
    EXPECT_EQ(level.medals.bronze, 9.5F);
}

TEST(Level, AnUntidyFileReadsLikeACleanOne) {
    const Level level =
        level_from("\xef\xbb\xbfName = '坦克 \"1\"'\r\n"
                   "MAP =\u00a0\"\"\"\r\n\r\n\t  P.#  \r\n    ..~\r\n\r\n  \"\"\"\r\n"
                   "[[Enemy]]\r\nKind = 'Drone'\r\nat = [1.0, 1]\r\nhealth = 4.0\r\nmarked = True\r\n"
                   "[[enemy]]\r\nkind = \"GUNNER\"\r\nat = [0, 1]");
    EXPECT_EQ(level.name, "坦克 \"1\"");
    EXPECT_EQ(level.terrain, level_from(level_file("P.#\n..~")).terrain);
    ASSERT_EQ(level.enemies.size(), 2);
    EXPECT_EQ(level.enemies[0].kind->health, 4);
    EXPECT_TRUE(level.enemies[0].marked);
    EXPECT_EQ(level.enemies[1].kind->name, "gunner");
}

} // namespace
} // namespace ib::test
