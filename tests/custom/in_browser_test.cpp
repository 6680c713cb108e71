#include "client/screens/custom/pack_screen.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "content/library/backup.hpp"
#include "custom/maker.hpp"
#include "support/fake_browser.hpp"
#include "support/texts.hpp"
#include "support/zips.hpp"

// What the screens do differently in a browser. tests/browser tries a real one.

namespace ib::test {
namespace {

struct InBrowser : Maker {
    InBrowser() {
        relaunch(&page);
        wait(0.5F);
    }
    ~InBrowser() override { relaunch(); }

    using Names = std::vector<std::string>;

    /// Every level and mod, by its name from the user's folder.
    Names kept() const {
        Names names;
        for (const char* home : {"user/levels", "user/mods"}) {
            for (const std::filesystem::path& file : files_under(path(home))) {
                names.push_back(file.lexically_relative(path("user")).generic_string());
            }
        }
        return names;
    }

    FakeBrowser page;
};

TEST_F(InBrowser, NoDefaultKeyIsShiftOrCtrlAndNoneIsUsedTwice) {
    const client::Controls& controls = user().controls();
    for (const char* key : {"Left Shift", "Right Shift", "Left Ctrl", "Right Ctrl"}) {
        EXPECT_FALSE(controls.binds(*platform::control_named(key))) << key;
    }
    for (std::size_t action = 0; action < career::action_count; ++action) {
        for (std::size_t slot = 0; slot < career::Binding::pad_slot; ++slot) {
            EXPECT_TRUE(controls.clashes(static_cast<client::Action>(action), slot).empty()) << action;
        }
    }
}

TEST_F(InBrowser, TheTitleOffersFullScreenWhichTheBrowserMayEnd) {
    EXPECT_FALSE(shows("Quit"));
    click("Full screen");
    EXPECT_TRUE(user().settings.fullscreen);
    send({.kind = platform::InputEvent::Kind::windowed});
    frame();
    EXPECT_FALSE(user().settings.fullscreen);
}

TEST_F(InBrowser, BackspaceGoesBackUnlessItHasAUse) {
    go(client::to::Options{});
    tap({"Backspace"});
    EXPECT_NE(on<client::TitleScreen>(), nullptr);
    go(client::to::Editor{});
    tap({"Backspace"});
    EXPECT_NE(on<client::EditorScreen>(), nullptr);
}

TEST_F(InBrowser, WhatIsDroppedIsKeptOnceAndCanBeRemoved) {
    folder.write("in/duel.toml", level_named("Duel"));
    folder.write("in/wasps/levels/nest.toml", level_named("Nest"));
    write_zip(folder, "in/solo.zip", {{"solo.toml", level_named("Solo")}});
    for (const char* name : {"duel.toml", "wasps", "solo.zip", "duel.toml", "wasps", "solo.zip"}) {
        drop(std::string("in/") + name);
        if (on<client::PackScreen>() != nullptr) {
            tap({"Return"});
        }
        EXPECT_NE(on<client::LevelScreen>(), nullptr) << name;
    }
    EXPECT_EQ(files_under(path("user/levels")), std::vector{path("user/levels/duel.toml")});
    EXPECT_EQ(files_under(path("user/mods")),
              (std::vector{path("user/mods/solo.zip"), path("user/mods/wasps/levels/nest.toml")}));

    go(client::to::Custom{});
    wait(0.5F);
    tap({"Delete"});
    wait(0.5F);
    click("Remove");
    EXPECT_FALSE(exists(path("user/levels/duel.toml")));
    EXPECT_FALSE(shows("Duel"));
    EXPECT_TRUE(shows("Nest"));
    click("Open a file");
    click("Install a pack");
    EXPECT_EQ(page.pickers, 2);
}

TEST_F(InBrowser, LevelsAndPacksThatComeTogetherAreEachTheirOwn) {
    for (const std::string name : {"Duel", "Second", "Third"}) {
        folder.write("in/" + name + ".toml", level_named(name));
    }
    for (const std::string name : {"Arena", "Saga"}) {
        write_zip(folder, "in/" + name + ".zip", {{"one.toml", level_named(name)}});
    }
    drop_together({"in/Arena.zip", "in/Duel.toml", "in/Saga.zip", "in/Second.toml"});
    EXPECT_TRUE(shows("Added: 4"));
    drop_together({"in/Duel.toml", "in/Third.toml"});
    wait(0.5F);
    click("Remove"); // on the first card
    wait(0.5F);
    EXPECT_TRUE(shows("Remove this?"));
    click("Remove");
    EXPECT_EQ(kept(), (Names{"levels/Second.toml", "levels/Third.toml", "mods/Arena.zip", "mods/Saga.zip"}));
    tap({"Escape"});
    EXPECT_NE(on<client::TitleScreen>(), nullptr);
}

TEST_F(InBrowser, FilesThatNeedEachOtherStayTogether) {
    write_tiled_map("in/map.tmx", "more.tsx");
    drop_together({"in/more.tsx", "in/map.tmx"});
    EXPECT_NE(on<client::LevelScreen>(), nullptr);

    folder.write("in/saga.toml", "[[world]]\nname = 'W'\nlevels = ['a.toml', 'late/b.toml']");
    for (const std::string name : {"a", "late/b", "other"}) {
        folder.write("in/" + name + ".toml", level_named(name));
    }
    drop_together({"in/a.toml", "in/late", "in/other.toml", "in/saga.toml"});
    EXPECT_TRUE(shows("Added: 2"));

    folder.write("in/data/text/en.toml", "pause.title = 'Tea'");
    folder.write("in/levels/c.toml", level_named("c"));
    drop_together({"in/data", "in/levels"});
    EXPECT_EQ(kept(),
              (Names{"levels/other.toml", "mods/map/levels/map.tmx", "mods/map/levels/more.tsx",
                     "mods/mod/data/text/en.toml", "mods/mod/levels/c.toml", "mods/saga/levels/a.toml",
                     "mods/saga/levels/late/b.toml", "mods/saga/levels/saga.toml"}));
}

TEST_F(InBrowser, ARemovalOfSeveralSaysSo) {
    folder.write("user/mods/pair/levels/a.toml", level_named("A"));
    folder.write("user/mods/pair/levels/b.toml", level_named("B"));
    go(client::to::Custom{});
    wait(0.5F);
    tap({"Delete"});
    wait(0.5F);
    EXPECT_TRUE(shows("Remove the whole folder?") && shows("with 2 files"));
    click("Remove");
    EXPECT_TRUE(kept().empty());
}

TEST_F(InBrowser, AmongSeveralAPackInDoubtIsStillAskedAbout) {
    for (const std::string version : {"1", "2"}) {
        write_zip(folder, "in/" + version + ".zip",
                  {{"pack.toml", "name = 'Solo'\nauthor = 'Ann'\nversion = " + version},
                   {"solo.toml", level_named("Solo")}});
    }
    drop_together({"in/2.zip", "in/1.zip"});
    EXPECT_TRUE(shows("Go back to an older version?"));
    EXPECT_EQ(kept(), (Names{"mods/2.zip"}));
}

TEST_F(InBrowser, AFileThatIsNothingOfTheGamesIsNotTakenForADamagedReplay) {
    folder.write("in/run.lss", "<Run/>");
    drop("in/run.lss");
    EXPECT_TRUE(shows("is not a level or a replay"));
}

TEST_F(InBrowser, SavingNamesNoPath) {
    go(client::to::Editor{folder.write("user/levels/a.toml", level_named("A"))});
    push("Left Ctrl");
    tap({"S", "Left Ctrl"});
    EXPECT_TRUE(shows("Saved in this browser"));
}

TEST_F(InBrowser, APackIsUpdatedFromThePicker) {
    for (const std::string version : {"1", "2"}) {
        write_zip(folder, "in/" + version + ".zip",
                  {{"pack.toml", "name = 'Solo'\nauthor = 'Ann'\nversion = " + version},
                   {"solo.toml", level_named("Solo")}});
    }
    drop("in/1.zip");
    wait(0.5F);
    click("Update");
    EXPECT_EQ(page.pickers, 1);
    drop("in/2.zip");
    EXPECT_TRUE(shows("Updated from 1 to 2"));
    EXPECT_EQ(files_under(path("user/mods")), std::vector{path("user/mods/1.zip")});
}

TEST_F(InBrowser, FilesLeaveAsDownloads) {
    go(client::to::Editor{folder.write("a.toml", level_named("Act 1: Dawn"))});
    push("Left Ctrl");
    tap({"E", "Left Ctrl"});
    EXPECT_EQ(page.downloads, (Files{{"Act 1- Dawn.toml", level_named("Act 1: Dawn")}}));

    go(client::to::Options{});
    wait(0.5F);
    click("Files");
    click("Save a backup");
    const auto& [name, bytes] = *page.downloads.rbegin();
    EXPECT_TRUE(is_backup(folder.write(name, bytes)));
    EXPECT_FALSE(exists(path("user/backups")));
}

} // namespace
} // namespace ib::test
