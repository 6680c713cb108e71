#include "base/core/random.hpp"
#include "maps.hpp"

#include <sys/stat.h>

namespace ib::test {
namespace {

std::string gunner_with(std::string_view name, std::string_view value) {
    return objects("<object type=\"gunner\" x=\"25\" y=\"5\">\n" + properties({{name, value}}) + "</object>");
}

std::string times(int count, std::string_view piece) {
    std::string text;
    while (count-- > 0) {
        text += piece;
    }
    return text;
}

TEST_F(TiledMap, AMistakeInAPropertyIsShownOnItsOwnLine) {
    const auto said = [&](std::string_view name, std::string_view value) {
        return problems(tmx_with(gunner_with(name, value)));
    };
    EXPECT_TRUE(mentions(said("helth", "3"),
                         "map.tmx:5:13: error: unknown property 'helth'; did you mean 'health'?"));
    EXPECT_TRUE(mentions(said("health", "-3"), "map.tmx:5:13: error: 'health' must be a whole number"));
    EXPECT_TRUE(mentions(said("health", "-3"), R"(5 | <properties><property name="health")"));
    EXPECT_TRUE(mentions(said("speed", "2,5"), "decimal comma"));
    EXPECT_TRUE(mentions(said("speed", "1&#10;[player]"), "'speed' must be a number"));
    EXPECT_TRUE(mentions(said("gun.relaod", "2"), "did you mean 'reload'"));
    EXPECT_TRUE(mentions(said("patrol", "77"), "points at object 77"));
    EXPECT_TRUE(mentions(said("at", "[1, 1]"), "cannot be a property"));
    EXPECT_TRUE(mentions(said("author", "me"), "warning: the property 'author' means nothing here"));
}

TEST_F(TiledMap, AMistakeInATemplateIsShownInItsOwnFile) {
    folder.write("tank.tx", "<template><object type=\"drone\">\n" + properties({{"speed", "-1"}}) +
                                "</object></template>");
    EXPECT_TRUE(mentions(problems(tmx_with(objects(R"(<object template="tank.tx" x="25" y="5"/>)"))),
                         "tank.tx:2:13: error: 'speed' must be from 0"));
}

TEST_F(TiledMap, MistakesInObjectsAreAllReportedAtOnce) {
    const std::string said = problems(tmx_with(objects(R"(<object type="guner"/>
        <object type="drone" x="45" y="5"/>
        <object type="player"/>
        <object type="switch"/>
        <object type="steel"/>)") + gunner_with("speed", "-1")));
    for (const char* part : {":4:15: error: unknown class 'guner'; did you mean 'gunner'?",
                             ":5:9: error: this drone is outside the map", ":6:9: error: a second player",
                             ":7:9: error: this switch opens no gate", ":8:9: error: 'steel' is terrain",
                             ":9:13: error: 'speed' must be"}) {
        EXPECT_TRUE(mentions(said, part));
    }
}

TEST_F(TiledMap, AFlawIsShownAtItsObjectAndStillRuns) {
    const std::string drone = '\n' + objects(R"(<object type="drone" x="35" y="5"/>)");
    const std::string sealed = tmx_with(csv_layer("0,0,2,0, 0,0,2,2, 0,0,0,0") + drone);
    EXPECT_TRUE(mentions(problems(sealed, LevelCheck::winnable), ":5:15: error: this level cannot be won"));
    EXPECT_EQ(problems(sealed), "");
    const std::string buried = tmx_with(csv_layer("2,0,0,0, 0,0,0,0, 0,0,0,0") + drone);
    EXPECT_TRUE(mentions(problems(buried, LevelCheck::winnable), ":3:14: error: the player is inside steel"));
    EXPECT_TRUE(mentions(problems(buried), "warning: the player is inside steel"));
}

TEST_F(TiledMap, AFileThatIsNoMapSaysWhatItIs) {
    EXPECT_TRUE(mentions(problems(""), "the file is empty"));
    EXPECT_TRUE(mentions(problems("<tileset/>"), "it holds a 'tileset'"));
    EXPECT_TRUE(mentions(problems(tmx_with("").substr(0, 200)), "cut off"));
    EXPECT_TRUE(mentions(problems("{\n\"width\": 4,\n}"), "map.tmx:3:1: error: bad JSON"));
    EXPECT_TRUE(mentions(problems(tmx_with("", R"(orientation="hexagonal")")), "this map is 'hexagonal'"));
    EXPECT_TRUE(mentions(problems(tmx_with(R"(<tileset firstgid="9" source="lost.tsx"/>)")),
                         "map.tmx:4:1: error: 'lost.tsx': cannot read"));
}

TEST_F(TiledMap, ReadsTheSameAsWindowsSavesIt) {
    const std::string clean = tmx_with(gunner_with("health", "4.0"));
    std::string wide = "\xff\xfe";
    for (const char letter : clean) {
        wide += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
    }
    EXPECT_EQ(open(wide).source.bytes, open(clean).source.bytes);
    EXPECT_EQ(open("\xef\xbb\xbf" + clean).source.bytes, open(clean).source.bytes);
}

TEST_F(TiledMap, FilesThatReferToThemselvesAreRefused) {
    folder.write("loop.tsx", R"(<tileset source="loop.tsx"/>)");
    folder.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    EXPECT_TRUE(
        mentions(problems(tmx_with(R"(<tileset firstgid="9" source="loop.tsx"/>)")), "another tileset"));
    EXPECT_TRUE(mentions(problems(tmx_with(objects(R"(<object template="loop.tx"/>)"))), "another template"));
    EXPECT_TRUE(mentions(problems(tmx_with(objects(R"(<object template="map.tmx"/>)"))), "it holds a 'map'"));
}

TEST_F(TiledMap, APipeOrAHugeFileIsNotRead) {
    ASSERT_EQ(mkfifo((folder.path() / "pipe.tsx").c_str(), 0600), 0);
    std::filesystem::resize_file(folder.write("huge.tsx", ""), 1U << 30U);
    EXPECT_TRUE(
        mentions(problems(tmx_with(R"(<tileset firstgid="9" source="pipe.tsx"/>)")), "a device or a pipe"));
    EXPECT_TRUE(mentions(problems(tmx_with(R"(<tileset firstgid="9" source="huge.tsx"/>)")), "too large"));
}

TEST_F(TiledMap, OneOfTheUsersIsKeptToTheirFolderLinksIncluded) {
    folder.write("user-outside/rocks.tsx", "<tileset/>");
    folder.write("user/levels/rocks.tsx", "<tileset/>");
    std::filesystem::create_directory_symlink("../../user-outside", folder.path() / "user/levels/link");
    const auto said = [&](const std::string& source, const char* name = "user/levels/map.tmx") {
        return problems(tmx_with(R"(<tileset firstgid="9" source=")" + source + R"("/>)"),
                        LevelCheck::runnable, name);
    };
    EXPECT_EQ(said("../levels/rocks.tsx"), "");
    for (const std::string& source :
         {std::string("../../user-outside/rocks.tsx"), std::string("link/rocks.tsx"),
          (folder.path() / "user-outside/rocks.tsx").string()}) {
        EXPECT_TRUE(mentions(said(source), "outside the game's and the user's folders"));
    }
    EXPECT_TRUE(mentions(said("../user/levels/rocks.tsx", "user/levels/link/map.tmx"),
                         "map.tmx:1:1: error: this leads outside"));
}

TEST_F(TiledMap, LimitsAreStated) {
    EXPECT_EQ(problems(tmx_with("", R"(width="512" height="512")")), "");
    EXPECT_TRUE(mentions(problems(tmx_with("", R"(width="513" height="1")")), "512 by 512"));
    EXPECT_TRUE(mentions(problems(tmx_with(csv_layer("1", R"(width="99999" height="99999")"))), "32 layers"));
    EXPECT_TRUE(
        mentions(problems(tmx_with(times(9999, "<group>") + times(9999, "</group>"))), "nested too deeply"));
    EXPECT_TRUE(mentions(problems("{\"a\":" + times(99'999, "[")), "nested too deeply"));
    EXPECT_TRUE(mentions(problems(tmx_with(times(2001, "<objectgroup/>"))), "too many layers"));
    folder.write("heavy.tx", "<template><object name=\"" + std::string(1'000'000, 'x') + "\"/></template>");
    EXPECT_TRUE(
        mentions(problems(tmx_with(objects(times(99, R"(<object template="heavy.tx"/>)")))), "64 MB"));
}

TEST_F(TiledMap, MistakesAtRandomGiveALevelOrAnError) {
    const std::string good =
        tmx_with(csv_layer("0,2,3,4, 0,6,0,0, 7,7,7,5") + gunner_with("gun.reload", "2.5"));
    const std::string_view keyboard = "<>/\"=,.-0129e []{}";
    Random random(1);
    int refused = 0;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        std::string text = good;
        text[random.below(static_cast<int>(text.size()))] =
            keyboard[random.below(static_cast<int>(keyboard.size()))];
        Diagnostics diagnostics;
        const auto level =
            tiled::parse_tiled_level(text, "map.tmx", rules_as_shipped(), diagnostics, LevelCheck::runnable,
                                     std::bind_front(&Folder::read_text, DiskFolder()));
        ASSERT_NE(level.has_value(), diagnostics.has_errors()) << text;
        refused += level ? 0 : 1;
    }
    EXPECT_GT(refused, 500);
}

} // namespace
} // namespace ib::test
