#include "client/screens/title/title_screen.hpp"
#include "editing.hpp"

namespace ib::client {
namespace {

TEST_F(InTheEditor, ANewLevelIsSavedInTheUsersFolderUnderANameInAnyScript) {
    with_ctrl("N");
    with_ctrl("S");
    type("../我的 \"关卡\"");
    EXPECT_TRUE(test::mentions(test::contents_of(sitting.folder.path() / "user/levels/我的 -关卡-.toml"),
                               R"(name = "../我的 \"关卡\"")"));
}

TEST_F(InTheEditor, CustomOpensALevelInIt) {
    sitting.folder.write("user/levels/theirs.toml", test::one_drone);
    sitting.tap({"Escape"});
    sitting.click_through({"Workshop", "Custom"});
    sitting.click("Edit (F2)");
    ASSERT_NE(sitting.on<EditorScreen>(), nullptr);
    EXPECT_EQ(state().file.path().filename(), "theirs.toml");
}

TEST_F(InTheEditor, AModsLevelIsPackedWithAllOfItsModWhoseLabelIsKept) {
    sitting.folder.write("user/mods/tough/data/player.toml", "player.health = 9");
    sitting.folder.write("user/mods/tough/pack.toml", "name = 'Tough' # so far\nversion = '3'");
    sitting.go(to::Editor{sitting.folder.write("user/mods/tough/levels/one.toml", test::one_drone)});
    with_ctrl("P");
    sitting.click("Make the pack");
    Diagnostics problems;
    const auto level = Library{}.level(users("exports/Tough 3.zip/levels/one.toml"), problems);
    ASSERT_TRUE(level) << problems.text();
    EXPECT_EQ(level->level->player.health, 9);
    EXPECT_TRUE(test::mentions(test::contents_of(users("mods/tough/pack.toml")), "# so far"));

    sitting.click("3");
    type(std::string(30, '4'));
    EXPECT_TRUE(sitting.shows("the limit is 24 characters"));
}

TEST_F(InTheEditor, LeavingOrClosingTheWindowAsksFirst) {
    click_tile({1, 1});
    sitting.tap({"Escape"});
    sitting.click("Cancel");
    sitting.tap({"F5"});
    sitting.send({.kind = platform::InputEvent::Kind::dismissed});
    sitting.click("Save");
    EXPECT_TRUE(sitting.runner().finished());
    EXPECT_TRUE(test::mentions(on_disk(), "##.......#"));
}

TEST_F(InTheEditor, WorkIsRecoveredAfterACrashButNotOnceDiscarded) {
    click_tile({1, 1});
    sitting.relaunch();
    open();
    sitting.click("Recover");
    EXPECT_TRUE(test::mentions(state().editor.document.bytes(), "##.......#"));
    sitting.tap({"Escape"});
    sitting.click("Discard");
    EXPECT_NE(sitting.on<TitleScreen>(), nullptr);
    open();
    EXPECT_NE(sitting.on<EditorScreen>(), nullptr);
    EXPECT_EQ(on_disk(), test::one_drone);
}

TEST_F(InTheEditor, AFileThatChangedOnDiskIsOverwrittenOnlyIfTheMakerSaysSo) {
    click_tile({1, 1});
    sitting.folder.write("mine.toml", "map = 'Pg'");
    with_ctrl("S");
    EXPECT_EQ(on_disk(), "map = 'Pg'");
    sitting.click("Overwrite");
    EXPECT_TRUE(test::mentions(on_disk(), "##.......#"));
}

} // namespace
} // namespace ib::client
