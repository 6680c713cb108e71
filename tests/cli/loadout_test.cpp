#include "cli/program.hpp"
#include "support/manual.hpp"

namespace ib::test {
namespace {

TEST_F(Program, SimTakesAHullAndModifiersInAnyOrderAndVerifyNamesThem) {
    draw("P...g");
    const Ran fought =
        run("sim --modifier Turbo level.toml --bot --hull rhino --modifier ice --record r.ibr");
    EXPECT_EQ(run("sim level.toml --bot --modifier ice --modifier turbo --hull rhino").out, fought.out);
    EXPECT_NE(run("sim level.toml --bot").json()["hash"], fought.json()["hash"]);
    const nlohmann::json verdict = run("verify r.ibr").json();
    EXPECT_EQ(verdict["hash"], fought.json()["hash"]);
    EXPECT_EQ(verdict["hull"], "rhino");
    EXPECT_EQ(verdict["modifiers"].dump(), R"(["ice","turbo"])");
    EXPECT_EQ(verdict["players"], 1);
    EXPECT_EQ(verdict["shipped_rules"], true);
}

TEST_F(Program, AnUnknownHullOrModifierIsRefusedWithTheChoices) {
    draw("P.d");
    for (const std::string command : {"sim level.toml", "play level.toml", "survival", "survival --bot"}) {
        const Ran ran = run(command + " --hull rino");
        EXPECT_EQ(ran.status, 2) << command;
        EXPECT_TRUE(mentions(ran.err, "unknown hull 'rino'; did you mean 'rhino'?"));
        EXPECT_TRUE(mentions(run(command + " --modifier miror").err, "did you mean 'mirror'?"));
        EXPECT_TRUE(mentions(run(command + " --modifier fog").err, "the choices are mirror, homing"));
    }
}

TEST_F(Program, TheManualsHullAndModifierWorkInSurvival) {
    copy_files_from_page("hulls.md", folder, "mine");
    EXPECT_EQ(run("check mine/mods/zoo").status, 0);
    const std::string survival = "survival --bot --ticks 200 --user-dir mine --hull mole --modifier moon";
    EXPECT_EQ(run(survival).status, 2);
    const Ran ran = run(survival + " --mod zoo --record r.ibr");
    EXPECT_EQ(run(survival + " --mod mine/mods/zoo").out, ran.out);
    EXPECT_EQ(run("verify r.ibr").json()["hull"], "mole");
    EXPECT_TRUE(mentions(run(survival + " --mod zo").err, "did you mean 'zoo'?"));

    folder.write("mine/mods/zoo/data/survival.toml", "[arena]\nwidht = 3");
    EXPECT_TRUE(mentions(run("check mine/mods/zoo").err, "unknown key 'widht'"));
    EXPECT_EQ(run(survival + " --mod zoo").status, 1);
}

TEST_F(Program, BalanceComparesTheHullsAlone) {
    draw("P...d");
    const nlohmann::json report = run("balance --hulls --seeds 2 --json level.toml").json();
    EXPECT_EQ(report["levels"][0]["hulls"]["hare"]["wins"], 2);
    EXPECT_EQ(report["findings"].size(), 9U);
    EXPECT_TRUE(mentions(run("balance --hulls --seeds 1 level.toml").out, "with the hull cricket"));
}

} // namespace
} // namespace ib::test
