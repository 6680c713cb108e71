#include "bot_scenario.hpp"

namespace ib::test {
namespace {

using bot::Handicap;

constexpr std::string_view skirmish = R"(
....................
..P.....##.......g..
........##..........
....%%.........g....
....%%..............
..........~~......s.)";

/// The first tick on which the bot acts differently if its frames are altered; -1 if it never does.
Ticks first_difference(std::string_view map, const std::function<void(Frame&)>& alter,
                       std::string_view more = "") {
    Scenario battle(map, more);
    const match::Setup& setup = battle.match().setup();
    bot::Bot told_truly(*setup.rules, battle.match().scene(), setup.level->player, skill_named("expert"), 1);
    bot::Bot misled(*setup.rules, battle.match().scene(), setup.level->player, skill_named("expert"), 1);
    for (Ticks tick = 0; tick < to_ticks(1.5F); ++tick) {
        Frame frame = battle.frame();
        const Command command = told_truly.act(frame);
        alter(frame);
        if (misled.act(frame) != command) {
            return tick;
        }
        battle.press({});
    }
    return -1;
}

void move_the_enemy(Frame& frame) {
    frame.tanks[1].position.y += 1;
}

TEST(BotFairness, NothingThatAnEnemyDoesIsAnsweredWithinAFifthOfASecond) {
    const auto sidestep = [](Frame& frame) { frame.tanks[1].position.y += frame.tick >= 30 ? 1.0F : 0; };
    EXPECT_EQ(first_difference("P.......d\n.........", sidestep), 30 + to_ticks(0.2F));
}

TEST(BotFairness, ItCannotReadMinds) {
    EXPECT_EQ(first_difference(skirmish, [](Frame& frame) { frame.tanks[1].tactic = Tactic::turn_shoot; }),
              -1);
}

TEST(BotFairness, ItCannotSeeInTheDark) {
    constexpr std::string_view field = "P...........d\n.............";
    EXPECT_EQ(first_difference(field, move_the_enemy, "light = 'dark'"), -1);
    EXPECT_GE(first_difference(field, move_the_enemy), 0);
}

TEST(BotFairness, ItCannotSeeIntoAFarBush) {
    constexpr std::string_view drone = "[[enemy]]\nkind = 'drone'\nat = [8, 0]";
    EXPECT_EQ(first_difference("P.......*\n........*", move_the_enemy, drone), -1);
    EXPECT_EQ(first_difference("P........\n.........", move_the_enemy, drone), 0);
}

TEST(BotFairness, ItKnowsNothingOfEnemiesBeyondTheEdgeMarkers) {
    EXPECT_EQ(first_difference(open_field(60, 3, {0, 0}), move_the_enemy,
                               "[[enemy]]\nkind = 'drone'\nat = [45, 0]"),
              -1);
}

TEST(BotFairness, ItDrivesOnlyInTheEightKeyboardDirections) {
    BotScenario battle(skirmish);
    ASSERT_TRUE(battle.wins_within(30));
    for (const Command& command : battle.commands) {
        const int x = std::abs(command.drive_x);
        const int y = std::abs(command.drive_y);
        ASSERT_TRUE(x + y == 0 || (x + y == 127 && x * y == 0) || (x == 90 && y == 90)) << x << ", " << y;
    }
}

TEST(BotFairness, ASeedGivesOneBattle) {
    const auto played = [](std::uint64_t seed) {
        BotScenario battle(skirmish, "", {.skill = "average", .seed = seed});
        battle.play(10);
        return battle.commands;
    };
    EXPECT_TRUE(played(7) == played(7));
    EXPECT_FALSE(played(7) == played(8));
}

TEST(BotFairness, ASkillThatReactsFasterThanAPersonIsRefused) {
    const ScratchFolder folder;
    folder.write("bots.toml", "[novice]\n[average]\n[expert]\nreaction = 0.1\n");
    Diagnostics diagnostics;
    EXPECT_FALSE(bot::read_skills(folder.path(), diagnostics));
    EXPECT_NE(diagnostics.text().find("bots.toml:4:12: error"), std::string::npos) << diagnostics.text();
}

TEST(BotSkills, EachTakesLessDamageThanTheOneBelow) {
    const auto wounds = [](const std::string& skill) {
        int total = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            BotScenario battle(open_field(20, 10, {10, 5}), R"(
                enemy = [{ kind = "gunner", at = [1, 1], health = 12 }, { kind = "gunner", at = [18, 1], health = 12 },
                         { kind = "gunner", at = [1, 8], health = 12 }, { kind = "scout", at = [18, 8], health = 6 }]
                player = { health = 100 })",
                               {.skill = skill, .seed = seed});
            battle.play(60);
            total += battle.wounds();
        }
        return total;
    };
    const int average = wounds("average");
    EXPECT_LT(wounds("expert"), average);
    EXPECT_LT(average, wounds("novice"));
}

TEST(BotHandicaps, EachTakesAwayWhatItNames) {
    const auto ever = [](Handicap handicap, bool (*does)(const Command&)) {
        BotScenario battle(skirmish, "", {handicap});
        battle.play(8);
        return std::any_of(battle.commands.begin(), battle.commands.end(), does);
    };
    const auto fires = [](const Command& command) { return command.fire; };
    const auto launches = [](const Command& command) { return command.missile; };
    const auto drives = [](const Command& command) { return command.drive() != Vec2{}; };
    EXPECT_TRUE(ever(Handicap::no_missiles, fires));
    EXPECT_FALSE(ever(Handicap::no_missiles, launches));
    EXPECT_TRUE(ever(Handicap::missiles_only, launches));
    EXPECT_FALSE(ever(Handicap::missiles_only, fires));
    EXPECT_TRUE(ever(Handicap::stand_and_fire, fires));
    EXPECT_FALSE(ever(Handicap::stand_and_fire, drives));
    EXPECT_TRUE(ever(Handicap::circle_and_fire, fires));
    EXPECT_FALSE(
        ever(Handicap::circle_and_fire, [](const Command& command) { return command.aim.has_value(); }));
    EXPECT_FALSE(ever(Handicap::hide, fires));
    EXPECT_FALSE(ever(Handicap::sit_still, [](const Command& command) { return command != Command{}; }));
}

TEST(BotHandicaps, TheHiderFindsTheNookAndStaysInIt) {
    BotScenario battle("..............\n"
                       "..............\n"
                       "..............\n"
                       "...P.....###..\n"
                       "..........*#..\n"
                       ".........###..\n"
                       "..............\n"
                       "..............",
                       "", {Handicap::hide});
    battle.play(8);
    EXPECT_EQ(tile_at(battle.player().position), (Tile{10, 4}));
    EXPECT_EQ(battle.commands.back(), Command{});
}

} // namespace
} // namespace ib::test
