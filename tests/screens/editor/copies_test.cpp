#include "client/screens/editor/file_actions.hpp"
#include "content/library/zip_folder.hpp"
#include "editing.hpp"

namespace ib::client {
namespace {

struct OpeningACopy : InTheEditor {
    void choose(std::initializer_list<std::string_view> labels) {
        with_ctrl("O");
        sitting.click_through(labels);
    }
    /// Draws a wall in it, and saves.
    void change_it() {
        click_tile({1, 1});
        with_ctrl("S");
    }

    const std::string nest = "name = 'Nest'\n" + std::string(test::one_drone);
};

TEST_F(OpeningACopy, OfTheGamesOwnLevelLeavesThatAloneAndTakesAFreeName) {
    const std::string original = test::contents_of(sitting.folder.path() / "levels/c.toml");
    sitting.folder.write("user/levels/LEVEL C (COPY).toml", "somebody's notes");
    choose({"The Road North", "Level c"});
    EXPECT_EQ(state().level().name, "Level c (copy) 2");
    change_it();
    EXPECT_TRUE(test::mentions(test::contents_of(users("levels/Level c (copy) 2.toml")), "##.......#"));
    EXPECT_EQ(test::contents_of(users("levels/LEVEL C (COPY).toml")), "somebody's notes");
    EXPECT_EQ(test::contents_of(sitting.folder.path() / "levels/c.toml"), original);
}

TEST_F(OpeningACopy, OfOnesOwnLevelIsAChoice) {
    sitting.folder.write("user/levels/why.toml", "name = 'CON'\n" + std::string(test::one_drone));
    choose({"CON"});
    EXPECT_EQ(state().file.path().filename(), "why.toml");
    choose({"As a copy", "CON"});
    EXPECT_EQ(state().file.path().filename(), "CON (copy).toml");
}

TEST_F(OpeningACopy, OfALevelWhoseNameIsEmptyIsNamedAfterItsFile) {
    const auto level = sitting.folder.write("duel.toml", "name = ''\n" + std::string(test::one_drone));
    EXPECT_EQ(editing::make_copy(sitting.app().context(), level).value().filename(), "duel (copy).toml");
}

TEST_F(OpeningACopy, MakesNoFileIfUnsavedWorkIsKeptInstead) {
    click_tile({1, 1});
    choose({"The Road North", "Level c", "Cancel"});
    EXPECT_TRUE(state().unsaved());
    EXPECT_TRUE(files_under(users("levels")).empty());
}

TEST_F(OpeningACopy, OfAModsLevelStaysWithItsModAndTheNextLevelIsWithoutIt) {
    sitting.folder.write("user/mods/tough/data/player.toml", "player.health = 9");
    sitting.folder.write("user/mods/tough/levels/nest.toml", nest);
    choose({"Mods and packs", "As a copy", "Nest"});
    change_it();
    EXPECT_TRUE(equivalent(state().file.path(), users("mods/tough/levels/Nest (copy).toml")));
    EXPECT_EQ(state().level().player.health, 9);
    EXPECT_EQ(test::contents_of(users("mods/tough/levels/nest.toml")), nest);
    choose({"The Road North", "Level a"});
    EXPECT_NE(state().level().player.health, 9);
}

TEST_F(OpeningACopy, OfALevelInAPackUnpacksItOnlyIfItHasAMod) {
    const auto pack = [&](const std::string& name, const std::vector<SourceFile>& files) {
        Diagnostics problems;
        sitting.folder.write("user/mods/" + name, zip_of(files, name, problems).value());
    };
    pack("plain.zip", {{"levels/one.toml", "name = 'Plain'\n" + std::string(test::one_drone)}});
    pack("tough.zip", {{"data/player.toml", "player.health = 9"}, {"levels/nest.toml", nest}});
    const std::string packed = test::contents_of(users("mods/tough.zip"));
    choose({"Mods and packs", "Plain"});
    EXPECT_TRUE(equivalent(state().file.path(), users("levels/Plain (copy).toml")));
    choose({"Mods and packs", "Nest"});
    change_it();
    EXPECT_EQ(state().level().player.health, 9);
    EXPECT_TRUE(test::mentions(test::contents_of(users("mods/tough/levels/nest.toml")), "##.......#"));
    EXPECT_EQ(test::contents_of(users("mods/tough.zip")), packed);
}

TEST_F(OpeningACopy, OfATiledMapIsToml) {
    const std::filesystem::path map = test::source_folder() / "data/tiled/starter.tmx";
    sitting.go(to::Editor{map});
    EXPECT_EQ(state().file.path().extension(), ".toml");
    EXPECT_TRUE(equivalent(state().file.path().parent_path(), users("levels")));
    Diagnostics problems;
    std::string toml = Library{}.level(map, problems).value().level->source.bytes;
    EXPECT_EQ(state().editor.document.bytes(),
              toml.replace(toml.find("My First Map"), 12, "My First Map (copy)"));
}

TEST_F(OpeningACopy, OfABrokenLevelSaysWhatIsWrong) {
    sitting.folder.write("user/levels/broken.toml", "map = 'P?g'");
    choose({"broken"});
    EXPECT_TRUE(sitting.shows("broken.toml:1:"));
    EXPECT_EQ(sitting.on<EditorScreen>(), nullptr);
}

} // namespace
} // namespace ib::client
