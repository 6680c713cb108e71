#include "client/screens/replays/viewer_screen.hpp"
#include "content/library/record_name.hpp"
#include "maker.hpp"
#include "records/replay/verify.hpp"
#include "support/texts.hpp"

namespace ib::client {
namespace {

struct Worlds : test::Maker {
    void make_the_moon(const std::string& keys = "") {
        folder.write("user/mods/m/data/looks.toml",
                     "[worlds.moon]\nbase = 'marsh'\nsteel = '#010203'\n" + keys);
        folder.write("user/mods/m/levels/a.toml", "world = 'Moon'\n" + std::string(test::one_drone));
    }

    view::WorldLook look_in_play() const {
        return data().looks.of(on<LevelScreen>()->battle().match().scene());
    }

    std::string music_in(const std::string& keys, const std::string& map = "P........d") {
        return play(keys + "\nmap = '''\n" + map + "'''").soundtrack().music();
    }

    std::string said_of_the_mod() const {
        Diagnostics problems;
        read_game_data(app().launch.library, path("user/mods/m"), {}, problems);
        return problems.text();
    }
};

TEST_F(Worlds, AModAddsOneThatBeginsAsACopyAndReloadsAsItIsSaved) {
    make_the_moon();
    EXPECT_EQ(open("user/mods/m/levels/a.toml").soundtrack().music(), "marsh");
    EXPECT_EQ(look_in_play().name, "moon");
    EXPECT_EQ(look_in_play().steel, platform::rgb(0x010203));
    EXPECT_EQ(look_in_play().litter, data().looks.world("marsh").litter);
    EXPECT_EQ(look_in_play().opening, "") << "The marsh's words are of the marsh";

    edit("user/mods/m/data/looks.toml", "steel", "music = 'title'\nbrick");
    EXPECT_EQ(look_in_play().brick, platform::rgb(0x010203));
    EXPECT_EQ(on<LevelScreen>()->soundtrack().music(), "title");
}

TEST_F(Worlds, AMistakeInOneIsNamedWithItsLine) {
    for (const auto& [keys, said] : std::initializer_list<std::pair<const char*, const char*>>{
             {"music = 'harbor'",
              "looks.toml:4:9: warning: there is no sound or piece 'harbor'; did you mean"},
             {"ambience = 'tyde'", "did you mean 'tide'?"},
             {"sounds.steel_hti = 'cannon'", "did you mean 'steel_hit'?"},
             {"paints = ['red']", "looks.toml:4:10: error: this is not a colour"},
             {"[worlds.mars]\nsteel = '#000000'", "'mars' would be a new world, which needs a 'base'"},
             {"[worlds.mars]\nbase = 'venus'", "looks.toml:5:8: error: unknown base 'venus'"}}) {
        make_the_moon(keys);
        EXPECT_TRUE(test::mentions(said_of_the_mod(), said)) << said_of_the_mod();
    }
    std::string crowd;
    for (int number = 0; number < 250; ++number) {
        crowd += "[worlds.w" + std::to_string(number) + "]\nbase = 'moon'\n";
    }
    make_the_moon(crowd);
    EXPECT_TRUE(test::mentions(said_of_the_mod(), "too many worlds: the limit is 250"));
}

TEST_F(Worlds, AReplayShowsItsModsWorldWithoutTheModAndPlaysItsBasesMusic) {
    make_the_moon("music = 'craters'");
    folder.write("user/mods/m/data/music/craters.toml", "form = ['a']\nsections.a.chords = 'C'");
    LevelScreen& level = open("user/mods/m/levels/a.toml");
    EXPECT_EQ(level.soundtrack().music(), "craters");
    win();
    const replay::Replay replay = level.battle().replay();
    std::filesystem::remove_all(path("user/mods"));
    relaunch();

    go<ViewerScreen>(to::Viewer{replay});
    const view::WorldLook shown = data().looks.of(replay.battles.front().scene);
    EXPECT_EQ(shown.steel, platform::rgb(0x010203));
    EXPECT_EQ(shown.music, "marsh");
    Diagnostics problems;
    EXPECT_FALSE(replay::verify(replay, problems).value().divergence);
    EXPECT_TRUE(replay::has_shipped_rules(replay, app().launch.library.data)) << "Looks are not rules";
}

TEST_F(Worlds, RepaintingOneKeepsTheTimesOnItsLevels) {
    make_the_moon();
    open("user/mods/m/levels/a.toml");
    const std::string before = record_name("a", "", *data().rules);
    edit("user/mods/m/data/looks.toml", "#010203", "#030201");
    EXPECT_EQ(look_in_play().steel, platform::rgb(0x030201));
    EXPECT_EQ(record_name("a", "", *data().rules), before);
}

TEST_F(Worlds, TheMusicIsTheLevelsChoiceOrElseItsWorldsOrItsBosss) {
    const std::string lair = "P........\n.........\n.........\n.........";
    const std::string boss = "enemy = [{ kind = 'colossus', at = [5, 0] }]\n";
    EXPECT_EQ(music_in(""), "desert");
    EXPECT_EQ(music_in("world = 'harbour'"), "harbour");
    EXPECT_EQ(music_in("world = 'harbour'\nmusic = 'Title'"), "title");
    EXPECT_EQ(music_in("music = 'none'"), "none");
    EXPECT_EQ(music_in(boss, lair), "boss");
    EXPECT_EQ(music_in(boss + "world = 'foundry'", lair), "foundry_boss");
    EXPECT_EQ(music_in(boss + "music = 'marsh'", lair), "marsh");
}

TEST_F(Worlds, EveryShippedOneNamesSoundsThatExist) {
    const std::vector<std::string> effects = effect_names(app().launch.library.data, {});
    for (const view::WorldLook& look : data().looks.worlds) {
        EXPECT_TRUE(data().looks.has_music(look.music) && data().looks.has_music(look.boss_music))
            << look.name;
        EXPECT_EQ(std::ranges::count(effects, look.ambience), 1) << look.name;
        for (const auto& [usual, own] : look.sounds) {
            EXPECT_EQ(std::ranges::count(effects, usual) + std::ranges::count(effects, own), 2) << own;
        }
    }
}

} // namespace
} // namespace ib::client
