#include "base/core/encoding.hpp"
#include "program.hpp"
#include "support/zips.hpp"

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

TEST_F(Check, WarnsOfALandmarkThatCoversNoneOfItsSurface) {
    const auto complaint = [&](const std::string& landmark) {
        folder.write("level.toml", "map = '''\nP.......g\n%%.....~~\n'''\n[[landmark]]\n" + landmark);
        const Ran ran = run("check level.toml");
        EXPECT_EQ(ran.status, 0);
        return ran.err;
    };
    const std::string dry = complaint("kind = 'well'\nat = [1, 0]");
    EXPECT_TRUE(dry.starts_with(
        "level.toml:5:1: warning: the 'well' at [1, 0] will not be seen: it shows only on water"))
        << dry;
    EXPECT_NE(complaint("kind = 'road'\nat = [7, 1]\nto = [8, 1]"), "");
    EXPECT_EQ(complaint("kind = 'well'\nat = [6, 0]"), "") << "At its own size it reaches the water";
    EXPECT_EQ(complaint("kind = 'road'\nat = [0, 1]\nto = [1, 1]"), "") << "Brick breaks";
}

TEST_F(Check, PlaysTheAnswerBesideAPuzzle) {
    draw("P.d", "[puzzle]");
    const Ran unproved = run("check level.toml");
    EXPECT_EQ(unproved.status, 0);
    EXPECT_TRUE(mentions(unproved.err, "warning: there is no 'level.txt'")) << unproved.err;

    folder.write("level.txt", "1 fire");
    const Ran wrong = run("check level.toml");
    EXPECT_EQ(wrong.status, 1);
    EXPECT_TRUE(mentions(wrong.err, "does not solve")) << wrong.err;

    folder.write("level.txt", "1 lock missile");
    EXPECT_EQ(run("check level.toml").err, "");
    EXPECT_EQ(run("sim level.toml --input level.txt --difficulty brutal --seed 9").json()["shots"], 1);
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

const Files tour_mod{{"data/enemies.toml", "[wasp]\nbase = 'drone'\nletter = 'z'"},
                     {"levels/tour.toml", "[[world]]\nname = 'W'\nlevels = ['A.toml']"},
                     {"levels/a.toml", "map = 'P..z'"},
                     {"levels/b.toml", "map = 'P.z'"}};

TEST_F(Check, TakesACampaignAndChecksItsLevels) {
    draw("P.d");
    folder.write("tour.toml", recoded("\ufeff[[world]]\nname = 'W'\nlevels = ['Level.toml']", Encoding::utf8,
                                      Encoding::utf16_little));
    EXPECT_EQ(run("check tour.toml").out, "level.toml: ok\ntour.toml: ok\n");
    EXPECT_EQ(run("check --json tour.toml").json()["file"], "level.toml");
    draw("P#d");
    const Ran ran = run("check tour.toml");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
}

TEST_F(Check, WarnsOfAnArenaAmongOtherLevels) {
    draw("P.d");
    std::filesystem::copy_file(source_folder() / "levels/versus/sundial.toml", folder.path() / "arena.toml");
    const auto complaint = [&](const std::string& levels) {
        folder.write("tour.toml", "name = 'T'\n[[world]]\nname = 'W'\nlevels = [" + levels + "]");
        const Ran ran = run("check tour.toml");
        EXPECT_EQ(ran.status, 0);
        return ran.err;
    };
    const std::string warning = complaint("'arena.toml', 'level.toml'");
    EXPECT_TRUE(warning.starts_with("tour.toml:2:")) << warning;
    EXPECT_NE(warning.find("warning: 'arena.toml' is an arena"), std::string::npos) << warning;
    EXPECT_EQ(complaint("'arena.toml'"), "");
}

TEST_F(Check, TakesAModsFolderOrAZipWhereverItLies) {
    write_all(folder, within("m/", tour_mod));
    write_all(folder, within("mine/mods/m/m/", tour_mod));
    write_zip(folder, "m.zip", within("m/", tour_mod));
    for (const std::string path :
         {"m", "./m/", "m.zip", "mine/mods/m", "mine/mods/m/m", "mine/mods", "mine"}) {
        const Ran ran = run("check --user-dir mine " + path);
        EXPECT_EQ(ran.status, 0) << path;
        EXPECT_EQ(ran.err, "");
        for (const std::string& line :
             {std::string("a.toml"), std::string("b.toml"), std::string("tour.toml"), path}) {
            EXPECT_TRUE(mentions(ran.out, line + ": ok\n"));
        }
    }
}

TEST_F(Check, FindsAMistakeAnywhereInAZip) {
    for (const std::string name :
         {"levels/c.toml", "levels/tour.toml", "data/sounds/x.toml", "data/sprites/x.svg"}) {
        Files files = tour_mod;
        files[name] = "[[world]]\n?";
        write_zip(folder, "m.zip", files);
        const Ran ran = run("check m.zip");
        EXPECT_EQ(ran.status, 1) << name;
        EXPECT_TRUE(mentions(ran.err, "m.zip/" + name));
    }
    write_zip(folder, "m.zip", {{"README.md", ""}});
    EXPECT_EQ(run("check m.zip").status, 1);
}

TEST_F(Check, WarnsOnceOfAFileThatCannotBeUsed) {
    write_all(folder, within("mine/mods/m/", tour_mod));
    folder.write("mine/mods/m/player.toml", "player.health = 9");
    for (const std::string command : {"check mine/mods/m", "check mine/mods/m/levels/*.toml",
                                      "sim --ticks 1 mine/mods/m/levels/a.toml"}) {
        const Ran ran = run(command + " --user-dir mine");
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.err, "mine/mods/m/player.toml:1:1: warning: this is not read here; it belongs at "
                           "'m/data/player.toml'\n");
    }
}

} // namespace
} // namespace ib::test
