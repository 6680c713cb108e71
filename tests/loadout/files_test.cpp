#include "content/kinds/read_rules.hpp"
#include "content/library/record_name.hpp"
#include "records/career/settings.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "records/results/scorekeeper.hpp"
#include "records/speedrun/lss.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "support/texts.hpp"

namespace ib::test {
namespace {

Loadout icy_rhino() {
    return {"rhino", {"ice", "mirror"}};
}

std::optional<Rules> rules_under(std::vector<SourceFile> files, Diagnostics& problems) {
    return read_rules(source_folder() / "data", problems, Mod{.files = std::move(files)});
}

std::string mistakes_in(std::string file, std::string text) {
    Diagnostics problems;
    EXPECT_FALSE(rules_under({{std::move(file), std::move(text)}}, problems));
    return problems.text();
}

replay::Replay win_with(const Loadout& loadout) {
    match::Match battle(Scenario("P..d", "", {.loadout = loadout}).match().setup());
    replay::Recorder recorder(battle, "player");
    while (battle.outcome() == Outcome::running && battle.ticks() < 600) {
        battle.tick({.fire = true});
        recorder.add(battle, {.fire = true}, battle.frame());
    }
    return recorder.replay();
}

TEST(AModsHulls, StandOnItsPlayerAndOnEachOther) {
    Diagnostics problems;
    const Rules rules = rules_under({{"player.toml", "[player]\nhealth = 8"},
                                     {"hulls.toml", "[rhino]\nspeed = 1\n[calf]\nbase = 'rhino'\nmass = 1"}},
                                    problems)
                            .value();
    const TankKind& calf = find_named(rules.hulls, "calf")->tank;
    EXPECT_EQ(calf.health, 8);
    EXPECT_EQ(calf.speed, 1);
    EXPECT_TRUE(calf.rams());
}

TEST(AModsHulls, AModThatDisarmsOrEnlargesThePlayerStillOpens) {
    Diagnostics problems;
    const auto rules =
        rules_under({{"player.toml", "[player]\ngun = 'none'\nlauncher = 'none'\nradius = 0.9"}}, problems);
    ASSERT_TRUE(rules) << problems.text();
    EXPECT_FALSE(find_named(rules->hulls, "cricket")->tank.gun);
}

TEST(AModsHulls, MistakesAreNamed) {
    EXPECT_TRUE(mentions(mistakes_in("hulls.toml", "[mole]\nsped = 1"), "2:1: error: unknown key 'sped'"));
    EXPECT_TRUE(
        mentions(mistakes_in("hulls.toml", "[mole]\nradius = 0.9"), "must fit wherever the player does"));
    EXPECT_TRUE(mentions(mistakes_in("hulls.toml", "[standard]\nspeed = 9"), "in player.toml"));
    EXPECT_TRUE(mentions(mistakes_in("hulls.toml", "['a, b']"), "will not do as a name"));
}

TEST(AModsModifiers, MistakesAreNamed) {
    const auto in = [](const std::string& text) { return mistakes_in("modifiers.toml", "[odd]\n" + text); };
    EXPECT_TRUE(mentions(in("enemys.speed = 1"), "did you mean 'enemies'?"));
    EXPECT_TRUE(mentions(in("terrain.flor.grip = 1"), "did you mean 'floor'?"));
    EXPECT_TRUE(mentions(in("enemies.scale.gun.relod = 2"), "did you mean 'gun.reload'?"));
    EXPECT_TRUE(mentions(in("enemies.wreck = 'wrek'"), "did you mean 'wreck'?"));
    EXPECT_TRUE(mentions(in("enemies.radius = 1.5"), "cannot change 'radius'"));
    EXPECT_TRUE(mentions(in("terrain.floor.stops_tanks = true"), "cannot change 'stops_tanks'"));
}

TEST(AModsModifiers, OneThatStopsEveryShellDeadStillPlays) {
    Diagnostics problems;
    const Rules rules =
        rules_under({{"modifiers.toml", "[still]\nplayer.scale.gun.speed = 0"}}, problems).value();
    Scenario battle("P..d", "",
                    {.amend_rules = [&](Rules& own) { own = rules; }, .loadout = {.modifiers = {"still"}}});
    battle.run(0.3F, {.fire = true});
    EXPECT_EQ(battle.world().shells.size(), 1U);
}

TEST(ALoadoutsReplay, SaysSoAndVerifies) {
    Diagnostics problems;
    replay::Replay read =
        replay::parse_replay(replay::replay_bytes(win_with(icy_rhino())), "r", problems).value();
    EXPECT_EQ(read.loadout, icy_rhino());
    EXPECT_FALSE(replay::verify(read, problems).value().divergence);
    read.loadout.modifiers.pop_back();
    EXPECT_TRUE(replay::verify(read, problems).value().divergence);
    read.loadout.hull = "mole";
    EXPECT_FALSE(replay::verify(read, problems));
}

TEST(ALoadoutsReplay, IsTheGhostOfThatLoadoutAlone) {
    const ScratchFolder folder;
    replay::ReplayStore store(folder.path());
    for (const Loadout& loadout : {Loadout{}, Loadout{"rhino"}, icy_rhino()}) {
        EXPECT_FALSE(store.best_like(win_with(loadout)));
        store.keep_best(win_with(loadout));
        EXPECT_EQ(store.best_like(win_with(loadout)).value().loadout, loadout);
    }
    EXPECT_EQ(store.bests().size(), 3U);
}

TEST(OlderRules, WithNeitherFileHaveTheStandardHullAndNameRecordsAsTodaysDo) {
    replay::Replay older = win_with({});
    std::erase_if(older.rule_files, [](const SourceFile& file) {
        return file.name == hulls_file || file.name == modifiers_file;
    });
    Diagnostics problems;
    const Rules rules = parse_rules(older.rule_files, problems).value();
    EXPECT_EQ(rules.hulls.size(), 1U);
    EXPECT_EQ(record_name("custom/a.toml", "map = 'P.d'", rules),
              record_name("custom/a.toml", "map = 'P.d'", shipped_rules()));
    EXPECT_TRUE(replay::has_shipped_rules(older, source_folder() / "data"));
}

TEST(ALoadoutsTimes, AreKeptApartFromOneEveningToTheNext) {
    const ScratchFolder folder;
    const career::Category special =
        results::category_of(Scenario("P.d", "", {.loadout = icy_rhino()}).match().setup(), false);
    {
        career::Career career(folder.path());
        career.enter_time("a", {}, 100, {});
        EXPECT_TRUE(career.enter_time("a", special, 200, {}).new_best);
        career.enter_survival_run({.score = 5, .category = special});
        career.enter_survival_run({.score = 6, .category = {.mod = "wasps"}});
    }
    const career::Career career(folder.path());
    EXPECT_EQ(career::find_record(career.records(), "a", {})->time, 100);
    EXPECT_EQ(career::find_record(career.records(), "a", {.loadout = icy_rhino()})->time, 200);
    EXPECT_TRUE(career.survival_table({}).empty());
    EXPECT_EQ(career.survival_table(special).size(), 1U);
    EXPECT_EQ(career.survival_table({.mod = "wasps"}).size(), 1U);
}

TEST(ALoadoutsTimes, KeepTheirCategoryThroughLiveSplit) {
    const career::Category category{"hard", true, icy_rhino()};
    const std::string name = speedrun::category_name({.title = "Fen (wet)"}, category);
    EXPECT_EQ(name, "Fen (wet) (Hard, assisted, hull rhino, with ice, with mirror)");
    EXPECT_EQ(speedrun::category_in(name, std::array<std::string, 2>{"normal", "hard"}), category);
}

TEST(ALoadoutInTheSettings, MayBeTypedLooselyAndLosesWhatTheRulesLack) {
    const ScratchFolder folder;
    const career::Store<career::Settings> settings(
        folder.write("settings.toml", "hull = ' Rhino'\nmodifiers = 'Mirror,ice, fog,,ice'"));
    EXPECT_EQ(within(shipped_rules(), settings.value().loadout), icy_rhino());
}

} // namespace
} // namespace ib::test
