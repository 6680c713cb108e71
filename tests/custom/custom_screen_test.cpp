#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "custom/maker.hpp"
#include "support/zips.hpp"

namespace ib::test {
namespace {

using namespace client;

using Custom = Maker;

TEST_F(Custom, AnEmptyListSaysWhereToPutFilesAndThenNoticesThem) {
    click_through({"Workshop", "Custom"});
    EXPECT_TRUE(shows(path("user/levels").string()));
    EXPECT_TRUE(shows(path("user/mods").string()));
    save("user/levels/决斗.toml", level_named("Duel"));
    EXPECT_TRUE(shows("Duel"));
    wait(1);
    look_at_files();
    EXPECT_FALSE(runner().busy());
}

TEST_F(Custom, ALevelHasItsOwnRecordsEvenIfItIsACopyOfTheCampaigns) {
    tap({"Return"});
    win(1);
    tap({"Escape"});
    const Ticks campaign_time = records().at(0).time;
    create_directory(path("user/levels"));
    copy(path("levels/a.toml"), path("user/levels/a.toml"));

    click_through({"Workshop", "Custom"});
    tap({"Return"});
    win();
    tap({"Escape"});
    ASSERT_NE(on<CustomScreen>(), nullptr);
    EXPECT_FALSE(shows("None yet"));
    EXPECT_LT(records().at(1).time, campaign_time);
    EXPECT_EQ(records().at(0).time, campaign_time);
    EXPECT_EQ(app().replay_store.bests().size(), 2);
}

TEST_F(Custom, ABrokenFileIsListedWithItsError) {
    folder.write("user/levels/bad.toml", "map = 'P.d'\nnmae = 'x'");
    click_through({"Workshop", "Custom"});
    EXPECT_TRUE(shows("levels/bad.toml:2"));
    EXPECT_TRUE(shows("nmae = 'x'"));
    EXPECT_TRUE(shows("did you mean 'name'"));
    tap({"Return"});
    EXPECT_NE(on<CustomScreen>(), nullptr);
}

TEST_F(Custom, ACampaignHasItsOwnProgress) {
    folder.write("user/levels/saga/a.toml", level_named("Opening"));
    folder.write("user/levels/saga/b.toml", level_named("Sequel"));
    folder.write("user/levels/saga/saga.toml",
                 "name = 'Saga'\n[[world]]\nname = 'W'\nlevels = ['a.toml', 'b.toml']");
    click_through({"Workshop", "Custom"});
    EXPECT_EQ(app().launch.library.list_custom().size(), 1);
    EXPECT_TRUE(shows("1-2  Sequel"));
    tap({"Return"});
    ASSERT_NE(on<MapScreen>(), nullptr);
    tap({"Return"});
    win();
    tap({"Return"});
    EXPECT_TRUE(shows("Sequel"));

    relaunch();
    EXPECT_EQ(career::next_level(app().career.progress(), data().campaign), 0);
    click_through({"Workshop", "Custom"});
    EXPECT_TRUE(shows("1 of 2 won"));
}

TEST_F(Custom, ACampaignPromisesNoStarsAndNamesItsWorldOnce) {
    folder.write("user/levels/saga/a.toml", "map = 'P..d'\nmedals = { gold = 1, silver = 2, bronze = 3 }\n"
                                            "[[challenge]]\ntext = 'Unhurt'\nnever = { damage = 1 }");
    folder.write("user/levels/saga/saga.toml",
                 "name = 'Saga'\n[[world]]\nname = 'World 1'\nlevels = ['a.toml']");
    click_through({"Workshop", "Custom"});
    tap({"Return"});
    EXPECT_TRUE(shows("Unhurt") && shows("no stars here"));
    EXPECT_FALSE(shows("Win any medal"));
    tap({"Return"});
    wait(1);
    EXPECT_TRUE(shows("Saga") && shows("World 1"));
}

TEST_F(Custom, ACampaignIsBegunHereAndEditedAgainWhileItIsUnfinished) {
    click_through({"Workshop", "Custom", "New campaign"});
    tap({"Return"});
    frame();
    ASSERT_TRUE(shows("World 1 has no levels yet"));
    tap({"pad_back", "pad_b"});
    frame();
    ASSERT_NE(on<CustomScreen>(), nullptr);
    tap({"F2"});
    frame();
    EXPECT_TRUE(shows("World 1 has no levels yet"));

    // The levels that it has so far are its own, and not loose.
    folder.write("user/levels/a.toml", level_named("Opening"));
    folder.write("user/levels/My campaign.toml",
                 "[[world]]\nname = 'W'\nlevels = ['a.toml']\n[[world]]\nname = 'X'");
    EXPECT_EQ(app().launch.library.list_custom().size(), 1);
}

TEST_F(Custom, AModReachesTheCampaignOnlyUnderItsOwnEntry) {
    folder.write("user/mods/tough/data/player.toml", "player.health = 9");
    click_through({"Workshop", "Custom"});
    click("Campaign + tough");
    tap({"Return", "Return"});
    ASSERT_NE(on<LevelScreen>(), nullptr);
    EXPECT_EQ(on<LevelScreen>()->battle().frame().player(0).health, 9);
    win();
    tap({"Escape", "Escape"});
    EXPECT_TRUE(shows("1 of 4 won"));

    tap({"Escape", "Escape"});
    click("Play");
    EXPECT_TRUE(shows("Level a"));
    EXPECT_NE(on<LevelScreen>()->battle().frame().player(0).health, 9);
    EXPECT_FALSE(shows("Your best"));
    EXPECT_EQ(career::find_record(app().career.records(), app().data->campaign.levels[0].record, {}),
              nullptr);
}

TEST_F(Custom, ATiledMapIsListedDroppedAndReloaded) {
    write_tiled_map("user/levels/starter.tmx", "ironbearing.tsx");
    click_through({"Workshop", "Custom"});
    EXPECT_TRUE(shows("My First Map"));
    open("user/levels/starter.tmx");
    edit("user/levels/starter.tmx", "My First Map", "Redrawn");
    EXPECT_TRUE(shows("Redrawn"));
    save("user/levels/ironbearing.tsx", "<tileset");
    EXPECT_TRUE(shows("ironbearing.tsx:1"));
}

TEST_F(Custom, APadReachesEveryPage) {
    for (int number = 10; number < 21; ++number) {
        folder.write("user/levels/" + std::to_string(number) + ".toml",
                     level_named("No. " + std::to_string(number)));
    }
    click_through({"Workshop", "Custom"});
    tap({"pad_right_bumper", "pad_right", "pad_a"});
    ASSERT_NE(on<LevelScreen>(), nullptr);
    EXPECT_TRUE(shows("No. 20"));
}

TEST_F(Custom, WhatIsDroppedAndCannotBePlayedIsExplained) {
    folder.write("bad.toml", "map = 'P?d'");
    drop("bad.toml");
    EXPECT_TRUE(shows("bad.toml:1: "));
    wait(8);
    folder.write("notes/plan.txt", "");
    drop("notes");
    EXPECT_TRUE(shows("notes is not a level, a campaign or a mod"));
    wait(8);
    folder.write("pack.7z", "");
    drop("pack.7z");
    EXPECT_TRUE(shows("Unpack pack.7z"));
    wait(8);
    go(to::Options{}); // since the title speaks of replays
    folder.write("torn.zip", "PK");
    drop("torn.zip");
    EXPECT_TRUE(shows("torn.zip"));
    EXPECT_TRUE(shows("zip") && !shows("replay"));
}

TEST_F(Custom, ANameMayBeginWithAHashUnlessItIsAnEditorsLeftover) {
    folder.write("user/levels/#1 hit.toml", level_named("Number one"));
    folder.write("user/levels/#draft.toml#", level_named("Leftover"));
    click_through({"Workshop", "Custom"});
    EXPECT_TRUE(shows("Number one"));
    EXPECT_FALSE(shows("draft"));
}

TEST_F(Custom, AFileThatCannotBeUsedIsShownUntilItIsMoved) {
    folder.write("user/mods/tough/player.toml", "player.health = 9");
    click_through({"Workshop", "Custom"});
    EXPECT_TRUE(shows("belongs at 'tough/data/player.toml'"));
    tap({"Return"});
    ASSERT_NE(on<CustomScreen>(), nullptr);
    remove(path("user/mods/tough/player.toml"));
    save("user/mods/tough/data/player.toml", "player.health = 9");
    EXPECT_TRUE(shows("Campaign + tough"));
}

TEST_F(Custom, AZippedCampaignIsPlayedAndReloaded) {
    Files files{{"saga.toml", "[[world]]\nname = 'W'\nlevels = ['a.toml', 'b.toml']"},
                {"a.toml", level_named("Opening")},
                {"b.toml", level_named("Sequel")}};
    write_zip(folder, "user/mods/saga.zip", files);
    click_through({"Workshop", "Custom"});
    tap({"Return", "Return", "Return"});
    win();
    tap({"Return"});
    EXPECT_TRUE(shows("Sequel"));
    files["b.toml"] = level_named("Rewritten");
    write_zip(folder, "user/mods/saga.zip", files);
    let_it_notice();
    EXPECT_TRUE(shows("Rewritten"));
}

TEST_F(Custom, AModsSpritesAndSoundsAreMadeAnewHoweverItWasUnpacked) {
    const Files files{{"m/Data/Sprites/tanks/drone_hull.svg", R"(<svg viewBox="0 0 64 64"></svg>)"},
                      {"m/Data/Sounds/none.toml", ""}};
    write_zip(folder, "user/mods/m.zip", files);
    write_all(folder, within("user/mods/m/", files));
    for (const char* mod : {"user/mods/m.zip", "user/mods/m"}) {
        Diagnostics problems;
        const auto modded = read_game_data(app().launch.library, path(mod), {}, problems);
        ASSERT_NE(modded, nullptr) << problems.text();
        EXPECT_NE(modded->sprites_stamp, data().sprites_stamp);
        EXPECT_NE(modded->sounds_stamp, data().sounds_stamp);
    }
}

} // namespace
} // namespace ib::test
