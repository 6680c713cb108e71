#include "records/career/puzzles.hpp"
#include "records/replay/solution.hpp"
#include "rules/sim/battle/puzzles.hpp"
#include "support/scenario.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

/// A bend of 60 degrees to either side wins.
constexpr std::string_view behind_a_wall = R"(
..................
..................
..................
..................
..................
.P.....#.......d..
..................
..................
..................
..................
..................
)";

const Command wide_shot = aimed_at({4.5F, 0.5F}, {.missile = true, .lock = true});
const Command wasted_shot = aimed_at({-9, 5.5F}, {.missile = true});

TEST(Puzzle, GivesOnlyItsOwnRoundsAndNoneComeBack) {
    Scenario battle(behind_a_wall, "[puzzle]\nmissiles = 2\n[[enemy]]\nkind = 'drone'\nat = [17, 10]");
    battle.press(wide_shot);
    battle.run(20, {.fire = true, .mine = true, .flare = true});
    EXPECT_EQ(battle.world().tally.bend_kills, 1);
    EXPECT_EQ(battle.player().launcher.rounds, 1);
    EXPECT_EQ(sim::shots_fired(battle.world()), 1);
    EXPECT_EQ(battle.match().outcome(), Outcome::running);
}

TEST(Puzzle, CountsEveryWeaponsShotsAndASalvoAsOne) {
    Scenario battle(behind_a_wall, "[puzzle]\nshells = 2\nmines = 1\n[missile]\nbase = 'swarm'");
    battle.press(wasted_shot);
    battle.run(3, {.fire = true, .mine = true});
    EXPECT_EQ(sim::shots_fired(battle.world()), 4);
}

TEST(Puzzle, IsLostOnceAllIsSpentAndStill) {
    Scenario battle(behind_a_wall, "[puzzle]\nmissiles = 1\nwait = 2");
    battle.press(wasted_shot);
    EXPECT_FALSE(battle.run_until(EventKind::battle_lost, 1.9F));
    EXPECT_TRUE(battle.run_until(EventKind::battle_lost, 0.4F));
}

TEST(Puzzle, WaitsForABarrelThatIsStillOnItsWay) {
    Scenario battle("P#>o>>>>>>>>&d", "[puzzle]\nmissiles = 1");
    battle.press(aimed_at({-9, 0.5F}, {.missile = true}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 8));
}

TEST(Puzzle, DoesNotWaitForOneThatIsStuck) {
    Scenario battle("P#>o>#d", "[puzzle]\nmissiles = 1");
    battle.press(aimed_at({-9, 0.5F}, {.missile = true}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_lost, 3));
}

TEST(Puzzle, AShortArcDoesNotTellHowItEnds) {
    Command look = wide_shot;
    std::swap(look.missile, look.preview);
    Scenario whole(behind_a_wall, "[puzzle]");
    Scenario shortened(behind_a_wall, "[puzzle]\narc = 4");
    whole.press(look);
    shortened.press(look);
    EXPECT_EQ(whole.frame().cockpits[0].arcs.at(0).end, ArcEnd::target);
    EXPECT_FALSE(whole.frame().cockpits[0].arcs.at(0).comes_back);

    const Arc arc = shortened.frame().cockpits[0].arcs.at(0);
    EXPECT_EQ(arc.end, ArcEnd::untold);
    EXPECT_FALSE(arc.bend || arc.destroys);
    EXPECT_NEAR(distance(arc.points.front(), arc.points.back()), 4, 0.3);
}

TEST(Puzzle, TheLawIsChosenOnlyWhereItIsOffered) {
    for (const bool offered : {false, true}) {
        Scenario battle(behind_a_wall, offered ? "[puzzle]\nchoose_law = true" : "[puzzle]");
        battle.press({.choice = 1});
        battle.press(wide_shot);
        EXPECT_EQ(battle.frame().missiles.at(0).guidance,
                  offered ? Guidance::pursuit : Guidance::proportional);
    }
}

TEST(Puzzle, AParThatCannotBeFiredIsAMistake) {
    EXPECT_ANY_THROW(Scenario(behind_a_wall, "[puzzle]\npar = 3\nmissiles = 2"));
}

TEST(Puzzle, ASolutionMustWinAtPar) {
    const auto problems_with = [](std::string_view table, const std::string& script) {
        Diagnostics problems;
        const bool good = replay::proved_solution(Scenario(behind_a_wall, table).match().setup(),
                                                  {"a.txt", script}, problems)
                              .has_value();
        EXPECT_EQ(good, !problems.has_errors());
        return problems.text();
    };
    const std::string bend = "1 lock aim=4.5,0.5 missile\n";
    EXPECT_EQ(problems_with("[puzzle]", bend), "");
    EXPECT_NE(problems_with("[puzzle]", "1 lock missile").find("does not solve"), std::string::npos);
    EXPECT_NE(problems_with("[puzzle]", "30 aim=-9,5 missile\n" + bend).find("takes 2 shots"),
              std::string::npos);
    EXPECT_NE(problems_with("[puzzle]\npar = 2", bend).find("warning"), std::string::npos);
}

TEST(PuzzleBests, KeepTheFewestShotsAndGiveStarsOnlyForTheGamesOwn) {
    career::Records records;
    enter(records, career::PuzzleBest{"puzzles/a.toml", 1, true});
    enter(records, career::PuzzleBest{"Puzzles/A.toml", 2, false});
    enter(records, career::PuzzleBest{"puzzles/b.toml", 2, false});
    enter(records, career::PuzzleBest{"custom/levels/c.toml", 1, true});
    EXPECT_EQ(find_puzzle(records, "puzzles/a.toml")->shots, 1);
    EXPECT_EQ(puzzles_at_par(records), 1);
}

TEST(PuzzleBests, HalfOfWhatComesBeforeOpensASet) {
    const Campaign sets{.worlds = {{.first = 0, .count = 4}, {.first = 4, .count = 1}},
                        .levels = {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}}};
    career::Records records;
    EXPECT_EQ(solves_to_open(records, sets, 0), 0);
    EXPECT_EQ(solves_to_open(records, sets, 1), 2);
    enter(records, career::PuzzleBest{"b", 3});
    enter(records, career::PuzzleBest{"d", 3});
    EXPECT_EQ(solves_to_open(records, sets, 1), 0);
}

} // namespace
} // namespace ib::test
