#include "program.hpp"

namespace ib::test {
namespace {

struct BoardCommand : Program {
    BoardCommand() { draw("P..d"); }
};

TEST_F(BoardCommand, ANameStaysTextAndAnUnsignedRecordingIsRepeatable) {
    run("sim level.toml --bot --record a.ibr --name '\x1b[2J\"戦車\"'");
    const nlohmann::json verdict = run("verify a.ibr").json();
    EXPECT_EQ(verdict["player"], "\x1b[2J\"戦車\"");
    EXPECT_TRUE(verdict["date"].is_string());
    EXPECT_EQ(verdict["pauses"], 0);
    EXPECT_TRUE(verdict.at("real_seconds").is_null());
    EXPECT_EQ(run("board .").out.find('\x1b'), std::string::npos);
    EXPECT_EQ(run("sim level.toml --name " + std::string(65, 'x')).status, 2);

    run("sim level.toml --bot --record b.ibr");
    EXPECT_TRUE(run("verify b.ibr").json().at("date").is_null());
}

TEST_F(BoardCommand, ItRanksAndRefusesAndVerifiesOnce) {
    folder.write("slow.txt", "30\n60 fire\n");
    folder.write("quick.txt", "60 fire\n");
    run("sim level.toml --input slow.txt --record runs/a.ibr --name Slow");
    run("sim level.toml --input quick.txt --record runs/b.ibr --name Quick");
    run("sim level.toml --ticks 5 --record runs/c.ibr");
    draw("P...d");
    run("sim level.toml --input quick.txt --record runs/d.ibr");
    const Ran ran = run("board runs --json");
    ASSERT_EQ(ran.status, 0) << ran.err;
    const nlohmann::json categories = ran.json()["categories"];
    ASSERT_EQ(categories.size(), 2U);
    EXPECT_NE(categories[0]["name"], categories[1]["name"]) << "two levels of one name";
    EXPECT_EQ(categories[0]["runs"][0]["file"], "runs/b.ibr");
    EXPECT_EQ(categories[0]["runs"][0]["player"], "Quick");
    EXPECT_LT(categories[0]["runs"][0]["ticks"], categories[0]["runs"][1]["ticks"]);
    EXPECT_EQ(ran.json()["refused"][0]["why"], "The run is unfinished.");
    EXPECT_EQ(ran.json()["newly_verified"], 4);

    const nlohmann::json again = run("board runs --json").json();
    EXPECT_EQ(again["newly_verified"], 0);
    EXPECT_EQ(again["categories"], categories);
    EXPECT_EQ(run("board nowhere").status, 1);
    EXPECT_EQ(run("board level.toml").status, 1);
}

} // namespace
} // namespace ib::test
