#include "bot_scenario.hpp"
#include "content/levels/read_level.hpp"
#include "support/manual.hpp"
#include "support/texts.hpp"

namespace ib::test {
namespace {

/// The levels that docs/triggers.md teaches with.
struct TaughtLevel : testing::TestWithParam<std::string> {
    TaughtLevel() {
        copy_files_from_page("triggers.md", folder, "");
        text = contents_of(folder.path() / (GetParam() + ".toml"));
        const std::size_t first_row = text.find("'''\n") + 4;
        const std::size_t past_rows = text.find("\n'''", first_row);
        rows = text.substr(first_row, past_rows - first_row);
        rest = text.substr(past_rows + 4);
    }

    ScratchFolder folder;
    std::string text;
    std::string rows;
    std::string rest;
};

TEST_P(TaughtLevel, PassesItsCheckWithNoWarning) {
    Diagnostics diagnostics;
    EXPECT_TRUE(parse_level(text, "level.toml", shipped_rules(), diagnostics, LevelCheck::winnable));
    EXPECT_EQ(diagnostics.text(), "");
}

TEST_P(TaughtLevel, IsWonByTheBot) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        BotScenario battle(rows, rest, {.seed = seed});
        EXPECT_TRUE(battle.wins_within(60)) << seed;
    }
}

TEST_P(TaughtLevel, StillComesToAnEndIfEveryEnemyFallsAsSoonAsItCan) {
    BotScenario battle(rows, rest);
    while (battle.match().ticks() < to_ticks(60) && battle.play(tick_seconds) == Outcome::running) {
        for (sim::Tank& tank : battle.staged().tanks) {
            tank.health = tank.team == Team::enemy ? 0 : tank.health;
        }
    }
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
}

INSTANTIATE_TEST_SUITE_P(Stories, TaughtLevel, testing::Values("ambush", "escape", "escort"));

const std::string won_by_trigger = "\n[objective]\ngoal = 'triggers'\n";

TEST(Stories, TheBotGoesToEachMarkerInTurn) {
    BotScenario battle(open_field(60, 9, {30, 4}), R"(trigger = [
        { when.enter = [[58, 1]], do = { objective = "Back", marker = [1, 7] }, name = "there" },
        { when = { enter = [[1, 7]], since = "there" }, do.outcome = "won" }])" +
                                                       won_by_trigger + "marker = [58, 1]");
    EXPECT_TRUE(battle.wins_within(30));
}

TEST(Stories, TheBotShootsWhatIsPointedOut) {
    BotScenario battle(
        "P.....#.........\n"
        "......#.....~~~~\n"
        "............~...\n"
        "......#.....~...",
        R"(prop = [{ kind = "barrel", at = [9, 0], tag = "it" }, { kind = "crate", at = [15, 0], tag = "it" }]
        switch = { at = [15, 3], tag = "it" }
        trigger = { when = { destroyed = "it", pressed = "it" }, do.outcome = "won" })" +
            won_by_trigger + "target = 'it'");
    EXPECT_TRUE(battle.wins_within(20));
}

TEST(Stories, TheBotFindsAnotherWayWhenOneShuts) {
    BotScenario battle("P...........\n"
                       ".##########.\n"
                       "............",
                       R"(objective = { goal = "reach_exit", at = [11, 0] }
        trigger = { when.enter = [[2, 0]], do = { terrain = "steel", from = [9, 0], warning = 0.3 } })");
    EXPECT_TRUE(battle.wins_within(15));
}

TEST(Stories, TheBotWaitsAtADoorThatComesAndGoes) {
    BotScenario battle("....................#...\n"
                       "P.......................\n"
                       "....................#...",
                       R"(objective = { goal = "reach_exit", at = [23, 1] }
        trigger = [
            { name = "shut", every = 5, do = { terrain = "steel", from = [20, 1], warning = 0.25 } },
            { when = { after = 4.4, since = "shut" }, repeat = true, do = { terrain = "floor", from = [20, 1] } }])");
    EXPECT_TRUE(battle.wins_within(17));
}

} // namespace
} // namespace ib::test
