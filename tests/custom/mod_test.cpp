#include "client/audio/sound_data.hpp"
#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "content/kinds/read_rules.hpp"
#include "custom/maker.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "tools/bot/bot.hpp"

namespace ib::test {
namespace {

using namespace client;

struct Mods : Maker {
    void put(const std::string& name, std::string_view text) const {
        folder.write("user/mods/m/data/" + name, text);
    }

    GameData modded() {
        Diagnostics problems;
        auto data = read_game_data(app().launch.library, path("user/mods/m"), {}, problems);
        return data ? *data : throw std::runtime_error(problems.text());
    }

    std::string complaint() const {
        Diagnostics problems;
        EXPECT_FALSE(read_game_data(app().launch.library, path("user/mods/m"), {}, problems));
        return problems.text();
    }

    /// The bot's battle in the manual's example.
    replay::Replay fight_the_hornets(const std::function<void(const Frame&)>& watch) {
        copy_files_from_page("modding.md", folder, "user");
        match::Match match(open("user/mods/hornets/levels/nest.toml").battle().match().setup());
        Diagnostics problems;
        const auto skills = bot::read_skills(source_folder() / "data", problems).value();
        bot::Bot player(*data().rules, match.scene(), match.setup().level->player,
                        *find_named(skills, "expert"), 1);
        replay::Recorder recorder(match, "bot");
        while (match.outcome() == Outcome::running && match.ticks() < to_ticks(120)) {
            // It holds its fire at first, so that the hornets have their turn.
            const Command command = match.ticks() < to_ticks(6) ? Command{} : player.act(match.frame());
            match.tick(command);
            recorder.add(match, command, match.frame());
            watch(match.frame());
        }
        return recorder.replay();
    }

    /// Of the colour of the hornet's turret.
    std::ptrdiff_t hornet_pixels() {
        wait(0.3F);
        const platform::Image image = picture();
        return std::ranges::count(image.pixels(), platform::rgb(0xf2542d));
    }
};

TEST_F(Mods, TheManualsEnemyIsSeenHeardAndBeaten) {
    std::vector<Event> shots;
    const replay::Replay battle = fight_the_hornets([&](const Frame& frame) {
        std::ranges::copy_if(frame.events, std::back_inserter(shots), [](const Event& event) {
            return event.kind == EventKind::shell_fired && event.team == Team::enemy;
        });
    });
    EXPECT_EQ(battle.outcome(), Outcome::won);
    EXPECT_GT(hornet_pixels(), 10);
    EXPECT_EQ(data().rules->player.health, 7);

    ASSERT_GE(shots.size(), 3);
    Diagnostics problems;
    const audio::SoundData sounds = audio::read_sound_data(app().launch.library.data, problems, *data().mod);
    EXPECT_EQ(audio::effect_for(sounds.effects, shots.front())->name, "sting");

    relaunch();
    click_through({"Workshop", "Custom"});
    EXPECT_TRUE(shows("Hornet Season"));
    EXPECT_TRUE(shows("0 of 1 won"));
}

TEST_F(Mods, AReplayNeedsNoModToBeVerifiedWatchedOrRaced) {
    Diagnostics problems;
    replay::write_replay(path("nest.ibr"), fight_the_hornets([](const Frame&) {}), problems);
    remove_all(path("user/mods"));
    relaunch();

    const auto verified = replay::verify(replay::read_replay(path("nest.ibr"), problems).value(), problems);
    ASSERT_TRUE(verified) << problems.text();
    EXPECT_FALSE(verified->divergence);
    drop("nest.ibr");
    ASSERT_NE(on<ViewerScreen>(), nullptr);
    EXPECT_GT(hornet_pixels(), 10);
    click("Race it");
    ASSERT_NE(on<LevelScreen>(), nullptr);
    EXPECT_EQ(on<LevelScreen>()->battle().frame().tanks.back().sprite, "hornet");
}

TEST_F(Mods, AKnownNameChangesOnlyTheKeysThatAreGiven) {
    put("enemies.toml", "gunner.health = 77");
    put("enemy_weapons.toml", "gunner_cannon.speed = 33");
    put("player.toml", "player.boost.duration = 44");
    put("battle.toml", "snap_radius = 55");
    const Rules& own = *data().rules;
    const auto rules = modded().rules;
    const TankKind& before = *find_named(own.enemies, "gunner");
    const TankKind& after = *find_named(rules->enemies, "gunner");

    EXPECT_EQ(rules->enemies.size(), own.enemies.size());
    EXPECT_EQ(std::tie(after.health, after.gun->speed), std::tuple(77, 33));
    EXPECT_EQ(std::tie(after.letter, after.sprite, after.speed, after.gun->reload),
              std::tie(before.letter, before.sprite, before.speed, before.gun->reload));
    EXPECT_EQ(std::tie(rules->player.boost.duration, rules->battle.snap_radius), std::tuple(44, 55));
    EXPECT_EQ(rules->player.boost.factor, own.player.boost.factor);
}

TEST_F(Mods, SoItDoesForLooksWordsAndSounds) {
    put("looks.toml", "worlds.marsh.steel = '#010203'");
    put("text/en.toml", "pause.title = 'Tea'");
    put("sounds/quiet.toml", "cannon.level = -50");
    put("sounds/Cannon.WAV", "");
    const GameData mod = modded();
    EXPECT_EQ(mod.looks.world("marsh").steel, platform::rgb(0x010203));
    EXPECT_EQ(mod.looks.world("marsh").litter, data().looks.world("marsh").litter);
    EXPECT_EQ(mod.words("pause.title") + mod.words("pause.resume"), "TeaResume");

    Diagnostics problems;
    const audio::SoundData sounds = audio::read_sound_data(app().launch.library.data, problems, *mod.mod);
    EXPECT_EQ(audio::effect_named(sounds.effects, "cannon")->level, -50);
    EXPECT_FALSE(audio::effect_named(sounds.effects, "cannon")->layers.empty());
    EXPECT_EQ(
        audio::recording_of("cannon", app().launch.library.data / "sounds", problems, *mod.mod).value().path,
        path("user/mods/m/data/sounds/Cannon.WAV"));
}

TEST_F(Mods, AMistakeIsReportedInTheModsOwnFile) {
    const std::vector<std::array<std::string, 3>> mistakes{
        {"enemies.toml", "[gunner]\nhelth = 2", "enemies.toml:2:1: error: unknown key 'helth'"},
        {"enemies.toml", "[imp]\nbase = 'drone'\nletter = 'g'", "enemies.toml:3:10: error: the letter 'g'"},
        {"enemies.toml", "gunner.next_phase = 'gunner'", "enemies.toml:1:21: error: the phases"},
        {"enemys.toml", "", "did you mean 'enemies.toml'"},
        {"imp_hull.svg", "", "in data/sprites"},
        {"sprites/imp.svg", "<svg></svg>", "imp.svg:1:1: error: a sprite needs a viewBox"},
        {"looks.toml", "worlds.dessert.ripples = 1", "did you mean 'desert'"},
        {"sprites/vast.svg", std::string(5 * megabyte, ' '), "the mod is too large"}};
    for (const auto& [file, text, expected] : mistakes) {
        put(file, text);
        const std::string said = complaint();
        EXPECT_TRUE(said.starts_with(path("user/mods/m/data").string())) << said;
        EXPECT_NE(said.find(expected), std::string::npos) << said;
        remove(path("user/mods/m/data") / file);
    }
}

TEST_F(Mods, WhatASpriteCannotShowIsToldAndTheLevelStillPlays) {
    put("sprites/tanks/drone_hull.svg", "<svg viewBox='0 0 64 64'>\n<text>A</text></svg>");
    folder.write("user/mods/m/levels/a.toml", one_drone);
    open("user/mods/m/levels/a.toml");
    wait(0.2F);
    EXPECT_TRUE(shows("drone_hull.svg:2: <text> is not drawn"));
}

TEST_F(Mods, AKindGoesByItsOwnNameAndNotByItsBases) {
    put("bosses.toml", "[ogre]\nbase = 'colossus'\nparts = []\nhealth = 1\narmour_arc = 0");
    put("text/en.toml", "[tank]\nogre = 'The Ogre'");
    folder.write("user/mods/m/levels/a.toml", "enemy = { kind = 'ogre', at = [6, 0] }\n"
                                              "map = '''\n..........\nP.........\n..........\n'''");
    const match::Match& match = open("user/mods/m/levels/a.toml").battle().match();
    wait(2);
    EXPECT_TRUE(shows("The Ogre")) << "Its entrance names it";

    wait(4);
    point({size.x - 1, size.y / 2});
    tap({"Left Ctrl"});
    wait(1);
    ASSERT_EQ(std::ranges::count(match.frame().tanks, "colossus_2", &TankState::kind), 1);
    EXPECT_TRUE(shows("The Ogre"));

    app().career.meet_enemy("colossus");
    go(to::FieldGuide{});
    frame();
    EXPECT_TRUE(shows("The Ogre"));
}

} // namespace
} // namespace ib::test
