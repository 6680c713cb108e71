#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "client/screens/custom/pack_screen.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "custom/maker.hpp"
#include "support/texts.hpp"
#include "support/zips.hpp"

namespace ib::test {
namespace {

struct Dropped : Maker {
    int player_health() const { return on<client::LevelScreen>()->battle().frame().player(0).max_health; }

    const Files tough{{"data/player.toml", "player.health = 9"},
                      {"README.txt", "Have fun"},
                      {"levels/one.toml", "# A note\n" + level_named("The first")}};
};

TEST_F(Dropped, AZipOfOneLevelPlaysAtTheFirstPress) {
    write_zip(folder, "Solo.ZIP", {{"solo.toml", level_named("Solo")}});
    drop("Solo.ZIP");
    tap({"Return"});
    ASSERT_NE(on<client::LevelScreen>(), nullptr);
    EXPECT_EQ(on<client::LevelScreen>()->battle().match().setup().level->name, "Solo");
}

TEST_F(Dropped, AModShowsWhatIsInItAndPlaysByItsRules) {
    folder.write("user/levels/mine.toml", level_named("My own"));
    write_zip(folder, "tough.zip", within("Tough/", tough));
    write_all(folder, within("downloads/tough/", tough));
    for (const char* name : {"tough.zip", "downloads/tough", "downloads/tough/"}) {
        drop(name);
        ASSERT_TRUE(std::string_view(name).ends_with(".zip") ? on<client::PackScreen>() != nullptr
                                                             : on<client::CustomScreen>() != nullptr)
            << name;
        EXPECT_FALSE(shows("My own"));
        tap({"Return"});
        ASSERT_NE(on<client::LevelScreen>(), nullptr) << name;
        EXPECT_EQ(player_health(), 9);
    }
}

TEST_F(Dropped, ACampaignsListOpensItsMap) {
    folder.write("saga/first.toml", level_named("Beginning"));
    folder.write("saga/list.toml", "[[world]]\nname = 'Far'\nlook = 'marsh'\nlevels = ['first.toml']");
    drop("saga/list.toml");
    ASSERT_NE(on<client::MapScreen>(), nullptr);
    EXPECT_EQ(data().campaign.worlds.at(0).name, "Far");
}

TEST_F(Dropped, SavingALevelFromAZipUnpacksAllOfItAndOverwritesNothing) {
    const std::filesystem::path zip = write_zip(folder, "tough.zip", tough);
    const std::string packed = contents_of(zip);
    folder.write("user/mods/tough/levels/one.toml", "Another");
    client::editing::EditorState& state =
        go<client::EditorScreen>(client::to::Editor{zip / "levels/one.toml"}).state();
    for (const Tile tile : {Tile{1, 1}, Tile{2, 1}}) {
        state.editor.press(tile);
        state.editor.release();
        tap({"pad_back"});
    }
    EXPECT_TRUE(shows("tough.zip is unchanged"));
    EXPECT_TRUE(shows("mods/tough 2/levels/one.toml"));
    EXPECT_EQ(contents_of(zip), packed);
    EXPECT_EQ(contents_of(path("user/mods/tough/levels/one.toml")), "Another");
    EXPECT_EQ(contents_of(path("user/mods/tough 2/README.txt")), "Have fun");
    EXPECT_TRUE(mentions(contents_of(path("user/mods/tough 2/levels/one.toml")), "###......#"));
    EXPECT_FALSE(exists(path("user/mods/tough 3")));
    open("user/mods/tough 2/levels/one.toml");
    EXPECT_EQ(player_health(), 9);
}

TEST_F(Dropped, AModsLevelThatIsSavedUnderANewNameStaysWithItsMod) {
    go(client::to::Editor{write_zip(folder, "tough.zip", tough) / "levels/one.toml"});
    push("Left Ctrl");
    push("Left Shift");
    tap({"S", "Left Ctrl", "Left Shift"});
    wait(0.5F);
    send({.kind = platform::InputEvent::Kind::typed, .text = "two"});
    tap({"Return"});
    open("user/mods/tough/levels/two.toml");
    EXPECT_EQ(player_health(), 9);
}

} // namespace
} // namespace ib::test
