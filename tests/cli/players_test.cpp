#include "cli/program.hpp"

namespace ib::test {
namespace {

struct Players : Program {
    /// Whoever starts on the left has the other in front of the gun.
    void draw_arena() const {
        draw("........\nP.......\n........",
             "objective.goal = 'versus'\nstart = [{at = [7, 1]}, {at = [3, 0]}, {at = [4, 2]}]");
    }
};

TEST_F(Players, EachInputFillsTheNextSeatAndTheBotTheRest) {
    draw("........\n.P......\n........\n.......d");
    folder.write("a.txt", "30 down");
    folder.write("b.txt", "30 up");
    const Ran ran =
        run("sim level.toml --players 3 --input a.txt --input b.txt --bot novice --ticks 30 --hull hare "
            "--hull rhino --friendly-fire --trace t.jsonl --record r.ibr");
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_FALSE(ran.json().contains("winner"));
    const auto trace = json_lines("t.jsonl");
    const nlohmann::json& last = trace.back()["players"];
    ASSERT_EQ(last.size(), 3U);
    EXPECT_EQ(last[0]["id"], trace.back()["player"]["id"]);
    EXPECT_GT(last[0]["y"], trace.front()["players"][0]["y"]);
    EXPECT_LT(last[1]["y"], trace.front()["players"][1]["y"]);

    const nlohmann::json verdict = run("verify r.ibr").json();
    EXPECT_EQ(verdict["hash"], ran.json()["hash"]);
    EXPECT_EQ(verdict["players"], 3);
    EXPECT_EQ(verdict["friendly_fire"], true);
    EXPECT_EQ(verdict["seats"][1], nlohmann::json::parse(R"({"driver": "script", "hull": "rhino"})"));
    EXPECT_EQ(verdict["seats"][2], nlohmann::json::parse(R"({"driver": "novice bot", "hull": "hare"})"));

    folder.write("c.txt", run("inputs r.ibr --seat 2").out);
    EXPECT_EQ(run("sim r.ibr --ticks 30 --input a.txt --input b.txt --input c.txt").out, ran.out);
}

TEST_F(Players, OneIsListedInATraceToo) {
    draw("P..d");
    run("sim level.toml --ticks 1 --trace t.jsonl");
    const nlohmann::json line = json_lines("t.jsonl").at(0);
    EXPECT_EQ(line["players"], nlohmann::json::array({line["player"]}));
}

TEST_F(Players, ARoundNamesItsWinnerOrNull) {
    draw_arena();
    EXPECT_TRUE(run("sim level.toml --ticks 5").json().at("winner").is_null());
    folder.write("still.txt", "");
    const nlohmann::json round =
        run("sim level.toml --players 4 --pairs --input still.txt --input still.txt --bot --record r.ibr")
            .json();
    EXPECT_EQ(round["winner"], 2);
    const nlohmann::json verdict = run("verify r.ibr").json();
    EXPECT_EQ(verdict["verified"], true);
    EXPECT_EQ(verdict["scope"], "versus");
    EXPECT_EQ(verdict["winner"], 2);
}

TEST_F(Players, SurviveTogetherAndVerify) {
    const nlohmann::json ran = run("survival --bot --players 2 --ticks 1200 --record r.ibr").json();
    EXPECT_FALSE(ran["seats"][1]["upgrades"].empty());
    EXPECT_EQ(run("verify r.ibr").json()["hash"], ran["hash"]);
}

TEST_F(Players, WhoDoNotFitAreBadUsage) {
    draw("P..d");
    folder.write("a.txt", "1 up");
    run("sim level.toml --ticks 1 --record r.ibr");
    for (const auto& [arguments, cause] :
         {std::pair{"sim level.toml --players 5", "from 1 to 4"},
          {"sim level.toml --input a.txt --input a.txt", "2 times, for 1 seat"},
          {"sim level.toml --players 2 --hull hare --hull hare --hull hare", "3 times, for 2 seats"},
          {"sim level.toml --players 2 --hull hare --hull rino", "did you mean 'rhino'"},
          {"sim level.toml --players 4 --pairs", "needs an arena"},
          {"play level.toml --friendly-fire", "needs --players 2"},
          {"play level.toml --players 2 --ghost r.ibr", "for one player"},
          {"inputs r.ibr --seat 1", "last seat is 0"}}) {
        const Ran ran = run(arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_TRUE(mentions(ran.err, cause));
    }
}

} // namespace
} // namespace ib::test
