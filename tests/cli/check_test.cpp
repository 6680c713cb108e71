#include "program.hpp"

namespace ib::test {
namespace {

using Check = Program;

TEST_F(Check, DescribesAGoodLevelInJson) {
    draw("P.%g\n~..#", "name = '\"坦克\" \\ {0}'\n[[enemy]]\nkind = 'drone'\nat = [2, 1]");
    const Ran ran = run("check level.toml --json");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
    const auto level = ran.json();
    EXPECT_EQ(level["name"], "\"坦克\" \\ {0}");
    EXPECT_EQ(level["width"], 4);
    EXPECT_EQ(level["height"], 2);
    EXPECT_EQ(level["map"].dump(), R"(["..%.","~..#"])");
    EXPECT_EQ(level["player"].dump(), "[0,0]");
    EXPECT_EQ(level["enemies"].dump(), R"([{"at":[3,0],"kind":"gunner"},{"at":[2,1],"kind":"drone"}])");
}

TEST_F(Check, GoesOnPastABadFile) {
    folder.write("bad one.toml", "map = 'P?g'");
    draw("P.g");
    const Ran ran = run("check --json 'bad one.toml' missing.toml . level.toml");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.json()["file"], "level.toml");
    EXPECT_TRUE(ran.err.starts_with("bad one.toml:1:9: error: unknown map character")) << ran.err;
    EXPECT_TRUE(mentions(ran.err, "missing.toml:1:1: error:"));
    EXPECT_TRUE(mentions(ran.err, "is a folder"));
}

TEST_F(Check, RefusesAFileOverTheLimit) {
    draw("P.g", '#' + std::string(std::size_t{8} << 20U, 'x'));
    EXPECT_TRUE(mentions(run("check level.toml").err, "the limit is 8 MB"));
}

TEST_F(Check, FailsLevelsThatSimStillRuns) {
    for (const char* rest :
         {"", "enemy = [{ kind = 'gunner', at = [3, 0] }]", "enemy = [{ kind = 'gunner', at = [2, 0] }]",
          "enemy = [{ kind = 'gunner', at = [0, 0] }, { kind = 'drone', at = [0, 0] }]",
          "gate = [{ from = [0, 0] }]"}) {
        draw("P.#.", rest);
        EXPECT_EQ(run("check level.toml").status, 1) << rest;
        EXPECT_EQ(run("sim level.toml --ticks 300").status, 0) << rest;
    }
}

} // namespace
} // namespace ib::test
