#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "client/screens/speedrun/course_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "custom/maker.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"

namespace ib::test {
namespace {

using namespace client;

struct Reload : Maker {
    LevelScreen& open_duel() {
        folder.write("duel.toml", level_named("First"));
        return open("duel.toml");
    }
    void switch_windows() {
        send({.kind = platform::InputEvent::Kind::focus_lost});
        frame();
    }
};

TEST_F(Reload, SavingTheLevelBeginsItAgain) {
    const LevelScreen& level = open_duel();
    wait(1);
    save("duel.toml", level_named("Other"));
    EXPECT_TRUE(shows("Other"));
    EXPECT_TRUE(shows("Reloaded"));
    EXPECT_EQ(level.battle().frame().tick, 0);
    push("W");
    wait(0.5F);
    EXPECT_NEAR(level.battle().frame().tick, 30, 2);
}

TEST_F(Reload, SoDoesAnEditorThatRenamesAndKeepsTheSizeAndTheTime) {
    open_duel();
    const auto draft = folder.write("duel.new", level_named("Other"));
    last_write_time(draft, last_write_time(path("duel.toml")));
    rename(path("duel.toml"), path("duel.old"));
    look_at_files();
    frame();
    EXPECT_FALSE(shows("cannot read"));
    rename(draft, path("duel.toml"));
    let_it_notice();
    EXPECT_TRUE(shows("Other"));
}

TEST_F(Reload, AnEditorsOwnFilesAreNoReasonTo) {
    use_a_copy_of_the_data();
    open_duel();
    for (const char* name : {"data/.enemies.toml.swp", "data/enemies.toml~", "data/text/#en.toml#"}) {
        save(name, "litter");
    }
    EXPECT_FALSE(shows("Reloaded"));
}

TEST_F(Reload, BehindThePauseMenuTheNewLevelIsShownAndWaits) {
    const LevelScreen& level = open_duel();
    switch_windows();
    ASSERT_NE(on<PauseScreen>(), nullptr);
    save("duel.toml", level_named("Other"));
    EXPECT_TRUE(shows("Other"));
    EXPECT_FALSE(shows("Resume"));

    tap({"Left Alt", "Tab"});
    wait(2);
    look_at_files();
    EXPECT_EQ(level.battle().frame().tick, 0);
    EXPECT_FALSE(runner().busy());

    const float start = level.battle().frame().player(0).position.x;
    push("D");
    wait(0.3F);
    EXPECT_GT(level.battle().frame().player(0).position.x, start + 0.5F);
}

TEST_F(Reload, AMistakeIsShownWithItsLineAndTheLastGoodVersionPlays) {
    open_duel();
    save("duel.toml", level_named("Other") + "[player]\nsped = 3\n");
    switch_windows();
    EXPECT_TRUE(shows("duel.toml:11"));
    EXPECT_TRUE(shows("sped = 3"));
    EXPECT_TRUE(shows("did you mean 'speed'"));
    EXPECT_FALSE(shows("Resume"));
    tap({"Return"});
    win();
    EXPECT_TRUE(shows("First"));

    edit("duel.toml", "sped", "speed");
    EXPECT_TRUE(shows("Other"));
    EXPECT_FALSE(shows("duel.toml"));
}

TEST_F(Reload, RulesAndTextAreReloaded) {
    use_a_copy_of_the_data();
    const LevelScreen& level = open_duel();
    edit("data/player.toml", "\nhealth = ", "\nhealth = 9 # ");
    EXPECT_EQ(level.battle().frame().player(0).health, 9);
    edit("data/text/en.toml", "\"Reloaded\"", "\"Afresh\"");
    EXPECT_TRUE(shows("Afresh"));
}

TEST_F(Reload, LooksAndSpritesAreReloaded) {
    const auto count_magenta = [&] {
        const platform::Image image = picture();
        return std::ranges::count_if(image.pixels(), [](platform::Colour pixel) {
            return pixel.r > 150 && pixel.g < 60 && pixel.b > 150;
        });
    };
    use_a_copy_of_the_data();
    open_duel();
    wait(0.5F);
    ASSERT_EQ(count_magenta(), 0);
    save("data/sprites/tanks/drone_hull.svg",
         R"(<svg viewBox="0 0 64 64"><rect width="64" height="64" fill="#ff00ff"/></svg>)");
    const auto drone = count_magenta();
    EXPECT_GT(drone, 100);
    edit("data/looks.toml", "\nsteel = ", "\nsteel = '#ff00ff' # ");
    EXPECT_GT(count_magenta(), 5 * drone);
}

TEST_F(Reload, AMistakeInAnyKindOfDataIsShown) {
    use_a_copy_of_the_data();
    user().settings.language = "zh-Hans"; // only the language in use is read
    open_duel();
    for (const std::string name : {"enemies.toml", "looks.toml", "text/zh-Hans.toml", "sounds/weapons.toml",
                                   "music/desert.toml", "sprites/tanks/drone_hull.svg"}) {
        rename(path("data/" + name), path("aside"));
        save("data/" + name, "oops");
        EXPECT_TRUE(shows("data/" + name + ":1")) << name;
        rename(path("aside"), path("data/" + name));
    }
    let_it_notice();
    EXPECT_FALSE(shows("oops"));
}

TEST_F(Reload, AModsFilesAreReloadedAndNewOnesNoticed) {
    folder.write("user/mods/m/levels/duel.toml", one_drone);
    const LevelScreen& level = open("user/mods/m/levels/duel.toml");
    save("user/mods/m/data/player.toml", "player.health = 8");
    EXPECT_EQ(level.battle().frame().player(0).health, 8);
}

TEST_F(Reload, TheNextLevelOfTheCampaignIsWatchedInItsTurn) {
    tap({"Return"});
    win();
    tap({"Return"});
    edit("levels/b.toml", "Level b", "Other");
    EXPECT_TRUE(shows("Other"));
}

TEST_F(Reload, AnEditedCampaignLevelKeepsNoRecordUntilItIsAsItWas) {
    tap({"Return"});
    edit("levels/a.toml", "P...d", "P.d..");
    EXPECT_TRUE(shows("Edited: no records"));
    win();
    EXPECT_TRUE(records().empty());
    EXPECT_TRUE(app().replay_store.bests().empty());
    EXPECT_FALSE(app().career.progress().levels_won.contains("a.toml"));

    tap({"Escape", "Return"});
    EXPECT_TRUE(shows("Edited: no records"));
    edit("levels/a.toml", "P.d..", "P...d");
    win();
    EXPECT_EQ(records().size(), 1);
}

TEST_F(Reload, ACampaignLevelThatWasBrokenAtTheStartCountsOnceItIsMended) {
    folder.write("levels/a.toml", "bad = [");
    relaunch();
    frame();
    folder.write("levels/a.toml", level_named("Mended"));
    tap({"Return"});
    win();
    EXPECT_EQ(records().size(), 1);
}

TEST_F(Reload, EditedRulesKeepNoRecordAndEndWithTheLevel) {
    use_a_copy_of_the_data();
    const auto rules = data().rules;
    tap({"Return"});
    edit("data/player.toml", "\nhealth = ", "\nhealth = 9 # ");
    win();
    EXPECT_TRUE(records().empty());
    tap({"Escape"});
    ASSERT_NE(on<TitleScreen>(), nullptr);
    EXPECT_EQ(data().rules, rules);
}

TEST_F(Reload, ASpeedrunIsLeftAlone) {
    use_a_copy_of_the_data();
    const auto rules = data().rules;
    go(to::SpeedrunChoice{});
    frame();
    tap({"Return", "C"});
    const SpeedrunScreen* run = on<SpeedrunScreen>();
    ASSERT_NE(run, nullptr);
    wait(0.5F);
    const Ticks before = run->battle().frame().tick;
    edit("data/player.toml", "\nhealth = ", "\nhealth = 9 # ");
    EXPECT_GT(run->battle().frame().tick, before);

    open_duel().close();
    frame();
    EXPECT_EQ(data().rules, rules);
}

TEST_F(Reload, EachVersionHasItsOwnTimesAndAReplayThatVerifies) {
    open_duel().record_to(path("duel.ibr"));
    win();
    edit("duel.toml", "P...d.", "P....d");
    tap({"Return"});
    win(1);
    ASSERT_EQ(records().size(), 2);

    ASSERT_EQ(app().replay_store.bests().size(), 1);
    for (const auto& file : {path("duel.ibr"), app().replay_store.bests().front()}) {
        Diagnostics problems;
        const auto verified = replay::verify(replay::read_replay(file, problems).value(), problems).value();
        EXPECT_FALSE(verified.divergence);
        EXPECT_EQ(verified.ticks, records().back().time);
    }
}

} // namespace
} // namespace ib::test
