#include "base/core/encoding.hpp"
#include "base/core/folders.hpp"
#include "content/library/library.hpp"
#include "content/library/named_path.hpp"
#include "content/reading.hpp"
#include "support/zips.hpp"

// Mods, zips and campaigns, as people really put them in their folders.

namespace ib::test {
namespace {

namespace fs = std::filesystem;

const std::string duel = "map = 'P..d'";
const Files sturdy{{"data/player.toml", "player.health = 8"}, {"levels/duel.toml", duel}};

std::string list_of(const std::string& levels) {
    return "[[world]]\nname = 'W'\nlevels = [" + levels + "]";
}

struct Finding : testing::Test {
    ScratchFolder scratch;
    Library library{.user_folder = scratch.path(),
                    .data = source_folder() / "data",
                    .own_campaign = source_folder() / "levels/campaign.toml"};
    Diagnostics problems;

    fs::path at(const fs::path& name) const { return scratch.path() / name; }

    /// If not, as on Windows, two names that differ only in letter case are one file.
    static bool disk_minds_case() {
        const ScratchFolder trial;
        return !exists(trial.write("a", "").replace_filename("A"));
    }

    /// 0 if the level does not open.
    int health_in(const fs::path& level) {
        const auto loaded = library.level(at(level), problems);
        return loaded ? static_cast<int>(loaded->rules->player.health) : 0;
    }

    std::string refusal_of(const fs::path& level) {
        problems = {};
        EXPECT_EQ(health_in(level), 0);
        return problems.text();
    }

    std::vector<std::string> listed(CustomEntry::Kind kind) const {
        std::vector<std::string> names;
        for (const CustomEntry& entry : library.list_custom()) {
            if (entry.kind == kind) {
                names.push_back(entry.file.lexically_relative(scratch.path()).generic_string());
            }
        }
        return names;
    }

    std::string warning_about(const fs::path& file) const {
        const std::vector<CustomEntry> entries = library.list_custom();
        const auto entry = std::ranges::find(entries, at(file), &CustomEntry::file);
        return entry != entries.end() ? entry->why : "";
    }

    /// A zip of one level, whose size is then changed wherever the zip states it.
    void write_zip_that_claims(std::uint32_t claim, const std::string& name, const std::string& bytes) const {
        std::string zip = contents_of(write_zip(scratch, "p.zip", {{name, bytes}}));
        for (const std::size_t place : {std::size_t{22}, zip.rfind("PK\1\2") + 24}) {
            for (std::size_t byte = 0; byte < 4; ++byte) {
                zip[place + byte] = static_cast<char>(claim >> (8 * byte));
            }
        }
        scratch.write("p.zip", zip);
    }
};

using Names = std::vector<std::string>;

TEST_F(Finding, AModIsFoundWithinAnyFoldersThatUnpackingMade) {
    for (const std::string root : {"mods/a/a/", "mods/b/b/b/b/", "mods/c/c-1.2/", "Mods/d/"}) {
        write_all(scratch, within(root, sturdy));
        EXPECT_EQ(health_in(root + "levels/duel.toml"), 8) << root << problems.text();
    }
    EXPECT_EQ(listed(CustomEntry::Kind::mod),
              (Names{"mods/a", "mods/b", "mods/c", disk_minds_case() ? "Mods/d" : "mods/d"}));
    EXPECT_EQ(library.level(at("mods/a/a/levels/duel.toml"), problems).value().id,
              "custom/mods/a/a/levels/duel.toml");
    EXPECT_EQ(library.paths_to_watch(at("mods/a/a/levels/duel.toml")).back(), at("mods/a/a/data"));
}

TEST_F(Finding, AModsNamesMayBeInAnyLetterCase) {
    write_all(scratch, within("mods/m/", {{"DATA/Player.TOML", "player.health = 8"},
                                          {"DATA/Sprites/Tanks/Drone_Hull.SVG", "<svg/>"},
                                          {"DATA/Sounds/Cannon.WAV", "RIFF"},
                                          {"DATA/Text/ZH-HANS.toml", ""},
                                          {"Levels/Duel.TOML", duel}}));
    ASSERT_EQ(health_in("mods/m/Levels/Duel.TOML"), 8) << problems.text();
    const Mod mod = *library.rules(at("mods/m"), problems).value().mod;
    EXPECT_NE(find_named(mod.files, "sprites/tanks/drone_hull.svg"), nullptr);
    EXPECT_NE(find_named(mod.files, "text/zh-Hans.toml"), nullptr);
    EXPECT_EQ(mod.read_recording("sounds/cannon.wav", problems), "RIFF");

    if (disk_minds_case()) {
        scratch.write("mods/m/DATA/player.toml", "");
        EXPECT_TRUE(
            mentions(refusal_of("mods/m/Levels/Duel.TOML"), "Player.TOML' differ only in letter case"));
    }
}

TEST_F(Finding, AFolderCalledDataIsNotAlwaysTheMods) {
    write_all(scratch, within("mods/m/", {{"levels/data/battle.toml", duel},
                                          {"old/data/player.toml", "player.health = 8"}}));
    EXPECT_EQ(health_in("mods/m/levels/data/battle.toml"), rules_as_shipped().player.health);
    EXPECT_TRUE(mentions(warning_about("mods/m/old/data/player.toml"), "m/data/player.toml"));
}

TEST_F(Finding, TwoModsInOnePlaceAreBothNamed) {
    write_all(scratch, within("mods/m/one/", sturdy));
    write_all(scratch, within("mods/m/two/", sturdy));
    EXPECT_TRUE(mentions(refusal_of("mods/m/one/levels/duel.toml"), "'one/data' and 'two/data'"));
}

TEST_F(Finding, AZipIsAModWhereverItLies) {
    for (const std::string zip : {"mods/p.zip", "mods/m/p.zip", "levels/P.ZIP", "desk/p.zip"}) {
        for (const std::string top : {"", "p/", "./", "p\\"}) {
            Files files = within(top, sturdy);
            files["__MACOSX/p/data/._player.toml"] = files[top + "data/.DS_Store"] = "\5\26\7";
            write_zip(scratch, zip, files);
            EXPECT_EQ(health_in(zip + (top.starts_with('p') ? "/p" : "") + "/levels/duel.toml"), 8)
                << zip << ' ' << top << problems.text();
        }
    }
    EXPECT_EQ(listed(CustomEntry::Kind::mod), (Names{"levels/P.ZIP", "mods/m/p.zip", "mods/p.zip"}));
    EXPECT_EQ(listed(CustomEntry::Kind::unused), Names{});
    EXPECT_EQ(library.level(at("desk/p.zip/p/levels/duel.toml"), problems).value().id,
              "custom/p.zip/p/levels/duel.toml");
    EXPECT_EQ(library.paths_to_watch(at("desk/p.zip/p/levels/duel.toml")).front(), at("desk/p.zip"));
}

TEST_F(Finding, ACampaignInAZipKnowsItsLevels) {
    write_zip(scratch, "mods/p.zip",
              {{"tour.toml", list_of("'A.toml', 'b.toml'")}, {"a.toml", duel}, {"b.toml", duel}});
    const auto loaded = library.campaign(at("mods/p.zip/tour.toml"), problems);
    ASSERT_TRUE(loaded) << problems.text();
    EXPECT_EQ(loaded->campaign.levels[0].id, "custom/mods/p.zip/a.toml");
    EXPECT_EQ(find_level(loaded->campaign, at("mods/../mods/p.zip/b.toml")), 1);
    EXPECT_EQ(listed(CustomEntry::Kind::level), Names{});
}

TEST_F(Finding, NothingInAZipLeadsOutside) {
    for (const char* name : {"../x.toml", "a/../../x.toml", "/x.toml", "..\\x.toml", "C:\\x.toml"}) {
        write_zip(scratch, "p.zip", {{"a.toml", duel}, {name, duel}});
        EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "leads outside the zip")) << name;
    }
    write_zip(scratch, "p.zip", {{"a.toml", "x.toml"}}, 0120777);
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "is a link"));

    scratch.write("x.toml", duel);
    const fs::path tileset = scratch.write("x.tsx", "<tileset/>");
    const auto map_using = [](const std::string& source) {
        return R"(<map width="1" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" source=")" +
               source + R"("/></map>)";
    };
    write_zip(scratch, "p.zip", {{"a.tmx", map_using("../x.tsx")}, {"b.tmx", map_using(tileset.string())}});
    for (const char* name : {"p.zip/../x.toml", "p.zip/a.tmx", "p.zip/b.tmx"}) {
        EXPECT_TRUE(mentions(refusal_of(name), "holds no such file")) << name;
    }
}

TEST_F(Finding, AZipThatLinksOutOfTheUsersFolderIsRefused) {
    create_directory(at("levels"));
    create_symlink(write_zip(scratch, "desk/p.zip", sturdy), at("levels/p.zip"));
    EXPECT_TRUE(mentions(refusal_of("levels/p.zip/levels/duel.toml"), "leads outside 'levels'"));
}

TEST_F(Finding, AZipObeysTheLimitsWhateverItClaims) {
    const std::string large = duel + "\n#" + std::string(9 * megabyte, 'x');
    write_zip(scratch, "p.zip", {{"a.toml", large}});
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "the limit is 8 MB"));
    write_zip_that_claims(12, "a.toml", large);
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "the zip is damaged"));
    write_zip_that_claims(40 * megabyte, "a.toml", duel);
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "makes the zip too large"));
    write_zip_that_claims(600 * megabyte, "data/music/title.ogg", "OggS");
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "makes the zip too large"));
    write_zip(scratch, "p.zip", {{"a.toml", duel}, {"data/player.toml", std::string(5 * megabyte, ' ')}});
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "the mod is too large"));
}

TEST_F(Finding, WhatIsWrongWithAZipIsSaid) {
    const std::string whole = contents_of(write_zip(scratch, "p.zip", sturdy));
    EXPECT_TRUE(mentions(refusal_of("p.zip"), "PACK.zip/PATH"));
    scratch.write("p.zip", whole.substr(0, whole.size() / 2));
    EXPECT_TRUE(mentions(refusal_of("p.zip/levels/duel.toml"), "cannot read the zip"));
    write_zip(scratch, "p.zip", {{"a/b.toml", duel}, {"a\\b.toml", duel}});
    EXPECT_TRUE(mentions(refusal_of("p.zip/a/b.toml"), "twice"));
}

TEST_F(Finding, AFileThatCannotBeUsedIsNamedWithWhereItBelongs) {
    const Files advice{{"mods/m/weapons.toml", "m/data/weapons.toml"},
                       {"mods/m/sprites/tanks/a_hull.svg", "m/data/sprites/tanks/a_hull.svg"},
                       {"mods/m/boom.ogg", "m/data/sounds/boom.ogg"},
                       {"mods/m/data/enemies.toml.txt", "rename it to 'enemies.toml'"},
                       {"mods/m/data/music/title.mp3", ".ogg or .wav"},
                       {"mods/m/data/arena.tmx", "levels/"},
                       {"mods/other.rar", ".zip"},
                       {"mods/arena.toml", "levels/"},
                       {"levels/m/data/player.toml", "mods/NAME/data/player.toml"},
                       {"levels/arena.tmx.txt", "rename it to 'arena.tmx'"},
                       {"levels/arena.docx", ".toml"}};
    for (const auto& [file, cure] : advice) {
        scratch.write(file, "");
        EXPECT_TRUE(mentions(warning_about(file), cure)) << file;
    }
    scratch.write("levels/duel.txt", duel);
    EXPECT_TRUE(mentions(warning_about("levels/duel.txt"), ".toml"));
}

TEST_F(Finding, WhatIsForPeopleOrForTiledDrawsNoWarning) {
    for (const char* name : {"README.txt", "LICENSE", "shot.png", "data/Thumbs.db", "levels/walls.tsx",
                             "levels/walls.svg", "levels/battle.txt", "levels/battle.toml.bak"}) {
        scratch.write(fs::path("mods/m") / name, "");
    }
    scratch.write("mods/m/levels/battle.toml", "map = '''");
    EXPECT_EQ(listed(CustomEntry::Kind::unused), Names{});
    EXPECT_EQ(listed(CustomEntry::Kind::level), Names{"mods/m/levels/battle.toml"});
}

TEST_F(Finding, ACampaignFindsItsLevelsHoweverTheyAreSpelt) {
    // A Mac keeps an accent apart from its letter.
    write_all(scratch, within("levels/", {{"act/one.toml", duel},
                                          {"e\u0301te\u0301.toml", duel},
                                          {"c.toml", list_of("'.\\ACT\\One.TOML', 'Été.toml'")}}));
    const auto loaded = library.campaign(at("levels/c.toml"), problems);
    ASSERT_TRUE(loaded) << problems.text();
    EXPECT_EQ(loaded->campaign.levels[0].id, "custom/levels/act/one.toml");
    EXPECT_EQ(listed(CustomEntry::Kind::level), Names{});
}

TEST_F(Finding, TwoMatchesAreAnErrorUnlessOneIsExact) {
    write_all(scratch, within("levels/", {{"one.toml", duel}, {"ONE.toml", duel}, {"two.toml", duel}}));
    EXPECT_TRUE(library.campaign(scratch.write("levels/c.toml", list_of("'one.toml'")), problems));
    EXPECT_FALSE(library.campaign(
        scratch.write("levels/c.toml", list_of("'One.toml', 'two.toml', 'Two.toml'")), problems));
    EXPECT_TRUE(!disk_minds_case() || mentions(problems.text(), "'ONE.toml' or 'one.toml'"))
        << problems.text();
    EXPECT_TRUE(mentions(problems.text(), "'Two.toml' is listed twice"));
}

TEST_F(Finding, AListInUtf16IsACampaign) {
    scratch.write("levels/a.toml", duel);
    scratch.write("levels/tour.toml",
                  recoded("\ufeff" + list_of("'a.toml'"), Encoding::utf8, Encoding::utf16_big));
    EXPECT_EQ(listed(CustomEntry::Kind::campaign), Names{"levels/tour.toml"});
}

TEST_F(Finding, LevelsAreListedAsPeopleCountAndTilesetsAreNot) {
    const Names names{"levels/act.toml",   "levels/act2.toml", "levels/Act03.toml",
                      "levels/act10.toml", "levels/B.toml",    "levels/c.json"};
    for (const std::string& name : names) {
        scratch.write(name, duel);
    }
    scratch.write("levels/tiles.json", R"({"type": "tileset"})");
    scratch.write("levels/tank.json", R"({"type": "template", "object": {}})");
    EXPECT_EQ(listed(CustomEntry::Kind::level), names);
}

TEST_F(Finding, AnUnpackedModAppliesToItsLevelsWhereverItLies) {
    write_all(scratch, within("desk/m/", sturdy));
    write_all(scratch,
              within("desk/n/", {{"Data/Player.toml", "player.health = 8"}, {"LEVELS/act/a.toml", duel}}));
    EXPECT_EQ(health_in("desk/m/levels/duel.toml"), 8) << problems.text();
    EXPECT_EQ(health_in("desk/n/LEVELS/act/a.toml"), 8) << problems.text();
    EXPECT_EQ(library.level(fs::proximate(at("desk/m/levels/duel.toml")), problems).value().id,
              "custom/m/levels/duel.toml");
    const fs::path list = scratch.write("desk/m/levels/tour.toml", list_of("'duel.toml'"));
    for (const fs::path& path : {list, library.mod_holding(list)}) {
        EXPECT_EQ(library.campaign(path, problems).value().rules->player.health, 8) << path;
    }
}

TEST_F(Finding, NoCopyOfTheGameIsAMod) {
    write_all(scratch, within("desk/", sturdy));
    create_directories(at("desk/levels/game"));
    copy(library.data, at("desk/levels/game/data"), fs::copy_options::recursive);
    for (const fs::path& level :
         {scratch.write("desk/levels/game/levels/a.toml", duel), library.own_campaign}) {
        EXPECT_EQ(library.mod_holding(level), "");
        EXPECT_TRUE(list_named(library, level.parent_path().parent_path()).empty());
    }
}

TEST_F(Finding, NorIsTheUsersFolderOrOneWithOtherData) {
    write_all(scratch, sturdy);
    write_all(scratch, within("levels/m/", sturdy));
    write_all(
        scratch,
        within("desk/", {{"data/sales.toml", ""}, {"data/text/a.txt", ""}, {"levels/duel.toml", duel}}));
    for (const char* level : {"levels/duel.toml", "levels/m/levels/duel.toml", "desk/levels/duel.toml"}) {
        EXPECT_EQ(health_in(level), rules_as_shipped().player.health) << level << problems.text();
    }
}

TEST_F(Finding, AFileThatIsNoLevelIsCalledWhatItIs) {
    const Files what{{"mods/m/data/player.toml", "a data file"},
                     {"desk/data/sounds/x.toml", "a data file"},
                     {"desk/campaign.toml", "a campaign's list"},
                     {"desk/a.svg", "a sprite"},
                     {"desk/a.ibr", "a replay"},
                     {"desk/a.tsx", "tilesets"},
                     {"settings.toml", "the game saves"}};
    for (const auto& [file, name] : what) {
        scratch.write(file, "");
        EXPECT_TRUE(mentions(refusal_of(file), name)) << file;
    }
    scratch.write("desk/player.toml", "'map' = 'P..d'");
    EXPECT_GT(health_in("desk/player.toml"), 0);
}

TEST_F(Finding, AListWithAMistakeIsStillAListAndIsToldTheCause) {
    write_all(scratch, within("desk/", {{"a.toml", duel}, {"sub/b.toml", duel}}));
    const Files causes{{"levels = ['a.toml']", "[[world]]"},      {"[[worlds]]\nname = 'W'", "[[world]]"},
                       {list_of("'C.toml'"), "this list itself"}, {list_of(R"("sub\b.toml")"), "backslash"},
                       {list_of("'sub'"), "is a folder"},         {list_of("'sub/'"), "is a folder"},
                       {list_of("'a'"), "did you mean 'a.toml'"}};
    for (const auto& [text, cause] : causes) {
        const fs::path list = scratch.write("desk/c.toml", text);
        EXPECT_EQ(library.list(list).at(0).kind, CustomEntry::Kind::campaign) << text;
        problems = {};
        EXPECT_FALSE(library.campaign(list, problems));
        EXPECT_TRUE(mentions(problems.text(), cause));
    }
}

TEST_F(Finding, WhatIsPutInTheUsersFolderItselfIsToldWhereItBelongs) {
    write_zip(scratch, "p.zip", sturdy);
    write_all(scratch, within("m/", sturdy));
    write_all(scratch,
              {{"a.toml", duel}, {"settings.toml", ""}, {"splits.toml", "levels = []"}, {"notes.txt", ""}});
    EXPECT_EQ(listed(CustomEntry::Kind::unused), (Names{"a.toml", "m", "p.zip"}));
    EXPECT_TRUE(mentions(warning_about("a.toml"), "belongs in levels/"));
    EXPECT_TRUE(mentions(warning_about("p.zip"), "belongs in mods/"));
    EXPECT_EQ(list_named(library, at("m")).at(0).kind, CustomEntry::Kind::level);
}

TEST_F(Finding, ASpriteThatNothingDrawsIsNamed) {
    for (const std::string name : {"gunner_hull", "drone_turret", "wasp_hull", "odd_hull", "snipr_hull"}) {
        scratch.write("mods/m/data/sprites/tanks/" + name + ".svg", "<svg/>");
    }
    scratch.write("mods/m/data/enemies.toml", "[wasp]\nbase = 'drone'");
    scratch.write("mods/m/levels/a.toml",
                  duel + "\nenemy = [{ kind = 'drone', at = [1, 0], sprite = 'odd' }]");
    const std::string idle = "mods/m/data/sprites/tanks/snipr_hull.svg";
    EXPECT_EQ(listed(CustomEntry::Kind::unused), Names{idle});
    EXPECT_TRUE(mentions(warning_about(idle), "sniper_hull.svg"));
}

TEST_F(Finding, AZipWhoseNamesAreNotUtf8SaysSo) {
    write_zip(scratch, "p.zip", {{"\xb5\xd8\xcd\xbc.toml", duel}, {"c.toml", list_of("'地图.toml'")}});
    EXPECT_FALSE(library.campaign(at("p.zip/c.toml"), problems));
    EXPECT_TRUE(mentions(problems.text(), "other than UTF-8"));
    EXPECT_TRUE(mentions(refusal_of("p.zip/地图.toml"), "other than UTF-8"));
}

TEST_F(Finding, ALevelInAZipIsFoundInAnyLetterCase) {
    write_zip(scratch, "p.zip", sturdy);
    EXPECT_EQ(library.level(at("p.zip/Levels/DUEL.toml"), problems).value().id,
              "custom/p.zip/levels/duel.toml");
    EXPECT_TRUE(mentions(refusal_of("p.zip"), "p.zip/levels/duel.toml"));
}

TEST_F(Finding, AZipThatIsLockedOrCutOffSaysSoPlainly) {
    std::string zip = contents_of(write_zip(scratch, "p.zip", {{"a.toml", duel}}));
    zip[6] = zip[zip.rfind("PK\1\2") + 8] = 1; // the flag for encryption
    scratch.write("p.zip", zip);
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "locked with a password"));
    scratch.write("p.zip", zip.substr(0, zip.size() / 2));
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "cut off"));
    scratch.write("p.zip", "<html>Not found</html>");
    EXPECT_TRUE(mentions(refusal_of("p.zip/a.toml"), "other kind of file"));
}

TEST_F(Finding, ThousandsOfLevelsAreAllListedAndPastThatTheLimitIsShown) {
    const fs::path first = scratch.write("levels/0.toml", duel);
    const auto add = [&](std::size_t from, std::size_t to, const char* ending) {
        for (std::size_t number = from; number < to; ++number) {
            create_hard_link(first, at("levels") / (std::to_string(number) + ending));
        }
    };
    add(1, 6000, ".toml");
    EXPECT_EQ(listed(CustomEntry::Kind::level).size(), 6000);
    add(6000, most_entries_listed + 1, ".md");
    EXPECT_TRUE(mentions(library.list_custom().front().why, "the limit is 20000"));
}

} // namespace
} // namespace ib::test
