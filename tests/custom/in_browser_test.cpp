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
