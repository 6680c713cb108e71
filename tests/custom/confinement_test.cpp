#include "client/audio/sound_data.hpp"
#include "client/screens/campaign/level_screen.hpp"
#include "custom/maker.hpp"

#include <sys/stat.h>

// Each file outside is a good one, so only a guard can keep it from being used. A pipe that was opened would
// hang its test.

namespace ib::test {
namespace {

using namespace client;

struct Confinement : Maker {
    Confinement() {
        folder.write("outside/level.toml", level_named("Secret"));
        folder.write("outside/data/player.toml", "player.health = 9");
        create_directories(path("user/levels"));
        create_directories(path("user/mods/m/data/sounds"));
    }

    void link(const std::string& name, const std::string& target) const {
        create_symlink(path(target), path(name));
    }
    void pipe(const std::string& name) const { ASSERT_EQ(mkfifo(path(name).c_str(), 0600), 0); }

    void expect_refusal(std::string_view cause) {
        click_through({"Workshop", "Custom"});
        EXPECT_TRUE(shows(cause));
        tap({"Return"});
        EXPECT_TRUE(shows(cause));
        EXPECT_FALSE(shows("Secret"));
    }
};

TEST_F(Confinement, ALevelThatLinksOut) {
    link("user/levels/a.toml", "outside/level.toml");
    expect_refusal("leads outside 'levels'");
    drop("user/levels/a.toml");
    EXPECT_EQ(on<LevelScreen>(), nullptr);
}

TEST_F(Confinement, ALevelThatIsAPipe) {
    pipe("user/levels/a.toml");
    expect_refusal("not a plain file");
    drop("user/levels/a.toml");
    EXPECT_TRUE(shows("is not a level"));
}

TEST_F(Confinement, ACampaignThatIsAPipe) {
    pipe("user/levels/campaign.toml");
    expect_refusal("not a plain file");
}

TEST_F(Confinement, ACampaignThatNamesALevelOutside) {
    link("user/levels/door", "outside");
    for (const std::string& name :
         {path("outside/level.toml").string(), std::string("../../outside/level.toml"),
          std::string("x/../../../outside/level.toml"), std::string("door/level.toml")}) {
        folder.write("user/levels/campaign.toml", "[[world]]\nname = 'W'\nlevels = ['" + name + "']");
        relaunch();
        expect_refusal("outside ");
    }
}

TEST_F(Confinement, ATiledMapWhoseTilesetIsOutside) {
    write_tiled_map("user/levels/starter.tmx", "../../outside/more.tsx");
    expect_refusal("outside the game's and the user's");
}

TEST_F(Confinement, DataThatLinksOut) {
    link("user/mods/m/data/player.toml", "outside/data/player.toml");
    expect_refusal("leads outside 'm'");
}

TEST_F(Confinement, AFolderOfDataThatLinksOut) {
    link("user/mods/m/data/sprites", "outside");
    expect_refusal("leads outside 'm'");
}

TEST_F(Confinement, AModThatIsALink) {
    link("user/mods/linked", "outside");
    expect_refusal("cannot be a link");
    drop("user/mods/linked/level.toml");
    EXPECT_EQ(on<LevelScreen>(), nullptr);
}

TEST_F(Confinement, ARecordingThatIsAPipe) {
    pipe("user/mods/m/data/sounds/cannon.wav");
    expect_refusal("not a plain file");
}

TEST_F(Confinement, ARecordingThatIsSwappedForALinkAfterTheModWasRead) {
    Diagnostics problems;
    const auto recording = folder.write("user/mods/m/data/sounds/cannon.wav", "");
    const Mod mod = *app().launch.library.rules(path("user/mods/m"), problems).value().mod;
    remove(recording);
    link("user/mods/m/data/sounds/cannon.wav", "outside/level.toml");
    EXPECT_FALSE(audio::recording_of("cannon", app().launch.library.data / "sounds", problems, mod));
}

TEST_F(Confinement, AnOpenLevelThatIsSwappedForALink) {
    folder.write("user/levels/a.toml", one_drone);
    open("user/levels/a.toml");
    remove(path("user/levels/a.toml"));
    link("user/levels/a.toml", "outside/level.toml");
    let_it_notice();
    EXPECT_TRUE(shows("leads outside"));
    EXPECT_FALSE(shows("Secret"));
}

TEST_F(Confinement, ASpriteWhoseNameLeadsOut) {
    for (const char* name : {"sprites/inside.svg", "outside/secret.svg"}) {
        folder.write(name, R"(<svg viewBox="0 0 64 64"></svg>)");
    }
    platform::Atlas atlas(path("sprites"));
    EXPECT_TRUE(atlas.has("inside"));
    EXPECT_FALSE(atlas.has("../outside/secret"));
    EXPECT_FALSE(atlas.has(path("outside/secret").string()));
}

TEST_F(Confinement, ALevelsNameCannotSteerWhatIsWritten) {
    folder.write("user/mods/m/levels/a.toml", level_named("../../../../escaped"));
    const auto outside_the_user_folder = [&] {
        std::vector<std::filesystem::path> files = files_under(folder.path());
        std::erase_if(files, [&](const auto& file) { return !branch_of(file, path("user")).empty(); });
        return files;
    };
    const auto before = outside_the_user_folder();
    open("user/mods/m/levels/a.toml");
    win();
    EXPECT_EQ(app().replay_store.bests().size(), 1);
    EXPECT_EQ(outside_the_user_folder(), before);
}

} // namespace
} // namespace ib::test
