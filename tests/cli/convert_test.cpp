#include "program.hpp"

#include <cstdlib>

namespace ib::test {
namespace {

TEST_F(Program, AConvertedLevelChecksAndRunsAsItself) {
    draw("P..%g");
    const auto hash = run("sim level.toml --ticks 200").json()["hash"];
    for (const std::string map : {"地图.tmx", "map.tmj", "maps/map.JSON"}) {
        ASSERT_EQ(run("convert level.toml " + map).status, 0);
        EXPECT_EQ(run("check --json " + map).json()["map"][0], "...%.");
        EXPECT_EQ(run("sim --ticks 200 " + map).json()["hash"], hash);
    }
}

TEST_F(Program, AReplayOfATiledLevelNeedsNoOtherFile) {
    draw("P..%g");
    run("convert level.toml map.tmx");
    const auto hash = run("sim map.tmx --bot --record run.ibr").json()["hash"];
    std::filesystem::remove(folder.path() / "map.tmx");
    const Ran verified = run("verify run.ibr");
    EXPECT_EQ(verified.status, 0) << verified.err;
    EXPECT_EQ(verified.json()["hash"], hash);
}

TEST_F(Program, AMapShowsItsTilesAndAModsTanksWhereverItIsSent) {
    folder.write("u/mods/m/data/enemies.toml", "[imp]\nbase = 'drone'\nletter = 'y'");
    folder.write("u/mods/m/data/sprites/tanks/imp_hull.svg",
                 "<svg viewBox='0 0 96 96'><rect width='96' height='96' fill='#12fe34'/></svg>");
    folder.write("u/mods/m/levels/a.toml", "map = 'P#y'");
    for (const std::string map : {"a:b.tmx", "a:b.tmj"}) {
        ASSERT_EQ(run("convert --user-dir u u/mods/m/levels/a.toml made/" + map).status, 0);
        EXPECT_FALSE(mentions(contents_of(folder.path() / "made" / map), "data/tiled"));
        const std::string command = "cd '" + folder.path().string() +
                                    "' && rm -rf sent && mv made sent && HOME=$PWD " +
                                    "QT_QPA_PLATFORM=offscreen tmxrasterizer sent/" + map + " seen.ppm 2>log";
        ASSERT_EQ(std::system(command.c_str()), 0) << contents_of(folder.path() / "log");

        const std::string picture = contents_of(folder.path() / "seen.ppm");
        const auto middle_of = [&](std::size_t tile) {
            constexpr std::size_t side = 64;
            constexpr std::size_t pixels = 3 * side * side;
            return picture.substr(picture.size() - 3 * (pixels / 2 - tile * side - side / 2), 3);
        };
        EXPECT_EQ(middle_of(2), "\x12\xfe\x34") << map;
        EXPECT_NE(middle_of(0), middle_of(1)) << map;
    }
}

TEST_F(Program, ConvertWritesNothingThatItShouldNot) {
    draw("P?");
    folder.write("map.tmx", "kept");
    EXPECT_EQ(run("convert level.toml map.tmx").status, 1);
    EXPECT_EQ(run("convert level.toml map.png").status, 2);
    EXPECT_EQ(run("convert map.tmx ./map.tmx").status, 2);
    EXPECT_EQ(contents_of(folder.path() / "map.tmx"), "kept");
}

TEST_F(Program, ConvertWarnsOfTheCommentsThatItDrops) {
    folder.write("level.toml", "map = 'P.#.d'\n");
    EXPECT_EQ(run("convert level.toml map.tmx").err, "");
    folder.write("level.toml", "map = 'P.#.d'\nname = 'A' # for now\n");
    EXPECT_EQ(run("convert level.toml copy.toml").err, "");
    const Ran ran = run("convert level.toml map.tmx");
    EXPECT_EQ(ran.status, 0);
    EXPECT_TRUE(mentions(ran.err, "level.toml:2:12: warning: comments are dropped"));

    EXPECT_EQ(run("convert map.tmx back.toml").err, "");
    folder.write("map.tmx", contents_of(folder.path() / "map.tmx") + "<!-- mine -->");
    EXPECT_TRUE(mentions(run("convert map.tmx back.toml").err, "comments are dropped"));
}

} // namespace
} // namespace ib::test
