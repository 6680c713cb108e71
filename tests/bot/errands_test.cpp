#include "base/core/random.hpp"
#include "bot_scenario.hpp"
#include "tools/bot/senses.hpp"

#include <fmt/format.h>

namespace ib::test {
namespace {

std::string exit_at(int x, int y) {
    return fmt::format("[objective]\ngoal = 'reach_exit'\nat = [{}, {}]\n", x, y);
}

TEST(BotErrands, BoostsToTheExit) {
    BotScenario battle(open_field(30, 3, {0, 1}), exit_at(29, 1));
    EXPECT_TRUE(battle.wins_within(5.4F)); // 5.7 s without
}

TEST(BotErrands, ThreadsANarrowWayOfIce) {
    BotScenario battle(R"(
P________#___
########_#_#_
_________#_#_
_#########_#_
___________#_)",
                       exit_at(12, 4));
    EXPECT_TRUE(battle.wins_within(20));
}

TEST(BotErrands, GoesRoundMud) {
    BotScenario battle("P,,,,,,,,,,,,,,.\n................", exit_at(15, 0));
    EXPECT_TRUE(battle.wins_within(3.8F));
}

TEST(BotErrands, ShootsItsWayThroughBricks) {
    for (const auto handicap : {bot::Handicap::no_missiles, bot::Handicap::missiles_only}) {
        BotScenario battle("P..%%..x..%..", exit_at(12, 0), {handicap});
        EXPECT_TRUE(battle.wins_within(20)) << name_of(handicap);
    }
}

TEST(BotErrands, OpensAGateByOneSwitchThatItCanReachAndOneThatItCannot) {
    BotScenario battle(R"(
.#....~~.#..
.#.P..~~~#..
............)",
                       exit_at(11, 0) + "[[gate]]\nfrom = [9, 2]\nto = [9, 2]\nswitches = [[0, 0], [8, 0]]");
    EXPECT_TRUE(battle.wins_within(12));
}

TEST(BotErrands, SearchesForTheSwitchRatherThanGoBackForAFight) {
    BotScenario battle(open_field(60, 5, {16, 2}), exit_at(59, 2) + R"(
        [[gate]]
        from = [57, 0]
        to = [57, 4]
        switches = [[55, 0]]
        [[enemy]]
        kind = "turret"
        at = [7, 0]
        health = 1000
        gun = { reload = 60 })");
    EXPECT_TRUE(battle.wins_within(30));
}

TEST(BotErrands, GoesForTheMarkedEnemy) {
    BotScenario battle(open_field(60, 5, {30, 2}), R"(
        objective = { goal = "destroy_marked" }
        enemy = [{ kind = "drone", at = [25, 2], health = 1000 }, { kind = "drone", at = [58, 2], marked = true }])");
    EXPECT_TRUE(battle.wins_within(10));
}

TEST(BotErrands, StopsAConvoy) {
    BotScenario battle(open_field(30, 12, {1, 11}), R"(
        objective = { goal = "stop_convoy", at = [29, 0] }
        enemy = [{ kind = "truck", at = [10, 0], marked = true }, { kind = "truck", at = [7, 0], marked = true },
                 { kind = "drone", at = [3, 11], health = 1000 }])");
    EXPECT_TRUE(battle.wins_within(20));
}

TEST(BotErrands, ChasesTheLeaderOfAConvoyBeforeItsTail) {
    BotScenario battle(open_field(32, 12, {8, 8}), R"(
        objective = { goal = "stop_convoy", at = [31, 0] }
        enemy = [{ kind = "truck", at = [20, 0], marked = true }, { kind = "truck", at = [2, 0], marked = true }])",
                       {bot::Handicap::no_missiles});
    EXPECT_TRUE(battle.wins_within(20));
}

TEST(BotErrands, DefendsABaseFromBothSides) {
    BotScenario battle(open_field(32, 12, {15, 9}), R"(
        objective = { goal = "defend", at = [15, 4], base_health = 4 }
        enemy = [{ kind = "gunner", at = [0, 0], raider = true }, { kind = "gunner", at = [31, 0], raider = true }]
        wave = [{ enemies = [{ kind = "gunner", at = [0, 11], raider = true }, { kind = "scout", at = [31, 11] }] }])");
    EXPECT_TRUE(battle.wins_within(30));
}

TEST(BotErrands, OutlastsWhatItCannotDestroy) {
    BotScenario battle(open_field(24, 14, {12, 7}), R"(
        objective = { goal = "survive", seconds = 20 }
        enemy = [{ kind = "gunner", at = [2, 2], health = 1000 }, { kind = "gunner", at = [21, 11], health = 1000 }])");
    EXPECT_TRUE(battle.wins_within(21));
}

TEST(BotErrands, SearchesALargeMapForTheLastEnemy) {
    BotScenario battle(open_field(90, 40, {1, 1}), "enemy = [{ kind = 'drone', at = [88, 38] }]");
    EXPECT_TRUE(battle.wins_within(90));
}

TEST(BotErrands, FetchesARepairOnlyWhenHurt) {
    constexpr std::string_view foe = "enemy = [{ kind = 'drone', at = [20, 1], health = 1000 }]";
    BotScenario whole("+.....P...............\n......................", foe);
    whole.play(8);
    EXPECT_GT(whole.player().position.x, 10);

    BotScenario hurt("+.....Po..............\n......................", foe);
    hurt.run(0.5F, aimed_at({7.5F, 0.5F}, {.fire = true}));
    ASSERT_GT(hurt.wounds(), 0);
    hurt.play(8);
    EXPECT_EQ(hurt.count(EventKind::repaired), 1);
}

/// Scattered ground of every kind, with a way from corner to corner that only bricks and props can block.
std::string littered_map(Random& random, int width, int height) {
    std::vector<std::string> rows(height, std::string(width, '.'));
    const auto one_of = [&](std::string_view letters) {
        return letters[random.below(static_cast<int>(letters.size()))];
    };
    for (std::string& row : rows) {
        std::generate(row.begin(), row.end(), [&] { return one_of("......###~~%%__,*x"); });
    }
    for (Tile tile; tile != Tile{width - 1, height - 1};) {
        rows[tile.y][tile.x] = one_of("....__,*%x");
        const bool across = tile.y == height - 1 || (tile.x < width - 1 && random.chance(0.6F));
        ++(across ? tile.x : tile.y);
    }
    rows.front().front() = 'P';
    rows.back().back() = '.';
    std::string map;
    for (const std::string& row : rows) {
        map += row + '\n';
    }
    return map;
}

TEST(BotErrands, NoSkillGetsStuckOnALitteredMap) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        const std::string map = littered_map(random, 20, 12);
        for (const char* skill : {"novice", "average", "expert"}) {
            BotScenario battle(map, exit_at(19, 11), {.skill = skill, .seed = seed});
            EXPECT_TRUE(battle.wins_within(60)) << skill << " stopped at " << battle.player().position.x
                                                << ", " << battle.player().position.y << " on\n"
                                                << map;
        }
    }
}

TEST(BotErrands, KnowsWhereTheBaseIsFromTheStart) {
    const Scenario battle("P..g\n....", "objective = { goal = 'defend', at = [1, 0] }");
    const match::Setup& setup = battle.match().setup();
    const bot::Skill skill = skill_named("expert");
    bot::Senses senses(*setup.rules, battle.match().scene(), setup.level->player, skill, {}, 0, {}, {});
    EXPECT_TRUE(senses.observe(battle.frame()).base);
}

} // namespace
} // namespace ib::test
