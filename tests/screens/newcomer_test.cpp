#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/campaign/world_end_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "first_wave.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

constexpr std::string_view bend_lesson = R"(
map = """
..................
..................
..................
..................
.........#........
..P......#....d...
.........#........
..................
..................
..................
"""
hint = [{ text = "Bend a shot", until = "bend" }, { text = "Well done" }]
wave = [{ when_left = 0, enemies = [{ kind = "drone", at = [17, 0] }] }]
)";

constexpr std::string_view deadly_gunner = "name = 'Level a'\nmap = 'P....g'\nplayer = { health = 1 }\n";

struct Newcomer : testing::Test, test::Sitting {
    LiveBattle& battle() const { return on<BattleMode>()->battle(); }

    void await_result() {
        for (int step = 0; step < 200 && on<ResultScreen>() == nullptr; ++step) {
            wait(0.2F);
        }
        ASSERT_NE(on<ResultScreen>(), nullptr);
    }

    void win() {
        tap({"Q"});
        wait(1);
        tap({"Left Ctrl"});
        await_result();
        wait(1);
    }

    void lose() {
        tap({"C"});
        await_result();
        wait(1);
    }

    void lose_the_first_level(int times) {
        folder.write(data().campaign.levels[0].file, deadly_gunner);
        relaunch();
        tap({"Return"});
        for (int defeat = 0; defeat < times; ++defeat) {
            EXPECT_FALSE(shows("Skip this level"));
            if (defeat > 0) {
                click("Retry");
            }
            lose();
        }
    }
};

TEST_F(Newcomer, DoingWhatTheGhostShowsLandsABend) {
    play(bend_lesson);
    wait(1);
    BendFinder finder;
    const sim::World& world = battle().match().world();
    for (int look = 0; look < 10; ++look) {
        finder.look(world, world.players()[0]);
        frame();
    }
    ASSERT_TRUE(finder.found());
    EXPECT_TRUE(shows("[Q] Lock on"));
    tap({"Q"});
    EXPECT_TRUE(shows("Aim here"));
    point(battle().picture().view().camera().to_screen(finder.found()->aim));
    wait(0.2F);
    EXPECT_TRUE(shows("Hold ["));
    push("Space");
    wait(0.2F);
    EXPECT_TRUE(shows("Let go"));
    release("Space");
    wait(3.5F);
    EXPECT_EQ(world.tally.bend_kills, 1);
    EXPECT_TRUE(shows("Well done"));
}

TEST_F(Newcomer, TheLessonSaysUnaskedToDriveCloser) {
    play("map = '##P" + std::string(20, '.') + "#d##'\nhint = [{ text = 'Bend a shot', until = 'bend' }]");
    wait(0.2F);
    EXPECT_TRUE(shows("Drive closer"));
    push("D");
    wait(0.8F);
    EXPECT_FALSE(shows("Drive closer"));
}

TEST_F(Newcomer, AMissileWithNoLockIsRemarkedOnInTheLessonAlone) {
    for (const std::string_view level : {bend_lesson, test::one_drone}) {
        play(level);
        frame();
        point(battle().picture().view().camera().to_screen({0, -5}));
        tap({"Space"});
        wait(0.1F);
        EXPECT_EQ(shows("Lock on first"), level == bend_lesson);
        tap({"Q", "W"});
        EXPECT_FALSE(shows("Lock on first"));
    }
}

TEST_F(Newcomer, NoBendIsShownOntoAnEnemyInPlainSightOrWalledIn) {
    for (const std::string map : {"P......d", R"(P....###\n.....#d#\n.....###)"}) {
        play("map = \"" + map + "\"\nhint = [{ text = 'Bend', until = 'bend' }]");
        for (int look = 0; look < 30; ++look) {
            frame();
        }
        EXPECT_FALSE(shows("Lock on")) << map;
    }
}

TEST_F(Newcomer, OneWhoHesitatesOnALevelWithNoHintsIsShownTheKeys) {
    tap({"Return"});
    wait(1);
    EXPECT_FALSE(shows("to lock on"));
    wait(2);
    EXPECT_TRUE(shows("to lock on"));
}

TEST_F(Newcomer, EveryModeWaitsWhileTheMouseOnlyMoves) {
    const auto expect_waiting = [&] {
        point({100, 100});
        tap({"wheel_up", "M"});
        point({300, 200});
        wait(2);
        EXPECT_EQ(battle().match().ticks(), 0);
        EXPECT_TRUE(shows("to begin"));
        tap({"W"});
        EXPECT_EQ(battle().match().ticks(), 2);
        EXPECT_FALSE(shows("to begin"));
    };
    tap({"Return"});
    expect_waiting();
    go(to::SpeedrunChoice{});
    tap({"Return"});
    expect_waiting();
    go(to::SurvivalLobby{});
    tap({"Return"});
    expect_waiting();
}

TEST_F(Newcomer, AnyBattleControlBeginsItAndIsNotLost) {
    tap({"Return"});
    const std::vector<platform::Control> controls = user().controls().in_battle();
    for (const platform::Control control : controls) {
        on<BattleMode>()->restart();
        frame();
        tap({platform::control_name(control)});
        ASSERT_FALSE(battle().commands().empty()) << platform::control_name(control);
        EXPECT_NE(battle().commands().front(), Command{}) << platform::control_name(control);
    }
    on<BattleMode>()->restart();
    frame();
    push("pad_left_stick_left", 0.3F);
    frame();
    EXPECT_LT(battle().commands().at(0).drive_x, 0);
}

TEST_F(Newcomer, WhatIsHeldThroughARetryCostsNoTimeAndNoMissile) {
    play(bend_lesson);
    push("S");
    push("Space");
    wait(0.3F);
    on<BattleMode>()->restart();
    wait(1);
    release("Space");
    wait(1);
    EXPECT_EQ(battle().match().ticks(), 0);
    tap({"Q"});
    EXPECT_FALSE(battle().commands().at(0).missile);
    EXPECT_GT(battle().commands().at(0).drive_y, 0);
}

TEST_F(Newcomer, NoMashingOfABattleControlAnswersAResult) {
    frame();
    for (const platform::Control control : user().controls().in_battle()) {
        const std::string name = platform::control_name(control);
        BattleMode& screen = play("map = 'P.....'\nobjective = { goal = 'survive', seconds = 1 }");
        point({size.x / 2 - 100, size.y / 2 + 80}); // on the first button
        for (int mash = 0; mash < 9; ++mash) {
            tap({name});
            wait(0.4F);
        }
        ASSERT_NE(on<ResultScreen>(), nullptr) << name;
        EXPECT_EQ(on<ResultScreen>()->gui_memory().focus, 0) << name;
        EXPECT_EQ(screen.battle().match().outcome(), Outcome::won) << name;
        screen.close();
    }
}

TEST_F(Newcomer, OnceHandsHaveRestedAResultHearsAllButSpace) {
    tap({"Return"});
    win();
    EXPECT_TRUE(shows("Best streak"));
    tap({"Space"});
    ASSERT_NE(on<ResultScreen>(), nullptr);
    tap({"D"});
    EXPECT_EQ(on<ResultScreen>()->gui_memory().focus, 1);
    click("Next level");
    EXPECT_EQ(battle().match().scene().name, "Level b");
}

TEST_F(Newcomer, NoMashingTakesASurvivalCard) {
    test::win_first_wave(*this, test::plan_of_one(*this, "drone"));
    point(size / 2);
    for (int mash = 0; mash < 8; ++mash) {
        tap({"mouse_left", "Space"});
        wait(0.3F);
    }
    ASSERT_NE(on<UpgradeScreen>(), nullptr);
    wait(1);
    tap({"mouse_left"});
    EXPECT_EQ(on<UpgradeScreen>(), nullptr);
}

TEST_F(Newcomer, ADefeatNamesTheKillerItsCounterAndTheHeadway) {
    play(deadly_gunner);
    lose();
    EXPECT_TRUE(shows("Destroyed by: Gunner"));
    EXPECT_TRUE(shows(data().words("counter.gunner")));
    EXPECT_TRUE(shows("0 of 1 destroyed"));
}

TEST(Inquest, BlamesTheDeadAndABossForItsPartsAndNobodyForABarrel) {
    const auto blamed_for = [](Id shooter) {
        Frame frame;
        frame.tanks = {{.id = Id{1}},
                       {.id = Id{2}, .kind = "hydra", .phases_left = 4},
                       {.id = Id{3}, .kind = "fang", .mounted_on = Id{2}},
                       {.id = Id{4}, .kind = "layer"}};
        Inquest inquest;
        inquest.advance(frame, 0);
        frame.tanks = {{.id = Id{1}}, {.id = Id{2}, .kind = "hydra_2", .phases_left = 3}};
        frame.outcome = Outcome::lost;
        frame.objective.defeat = Defeat::destroyed;
        frame.events = {{.kind = EventKind::tank_hit, .subject = Id{1}, .by = shooter}};
        inquest.advance(frame, 0);
        EXPECT_EQ(inquest.downfall().headway.done, 1);
        EXPECT_EQ(inquest.downfall().headway.total, 4);
        return inquest.downfall().culprit.kind;
    };
    EXPECT_EQ(blamed_for(Id{3}), "hydra");
    EXPECT_EQ(blamed_for(Id{4}), "layer");
    EXPECT_EQ(blamed_for(Id::none), "");
}

TEST(Inquest, BlamesTheGroundOnlyIfItDealtTheLastBlow) {
    const auto blamed_after = [](std::vector<Event> events) {
        Frame frame{.outcome = Outcome::lost, .objective = {.defeat = Defeat::destroyed}};
        frame.tanks = {{.id = Id{1}}, {.id = Id{2}, .kind = "gunner"}};
        frame.events = std::move(events);
        Inquest inquest;
        inquest.advance(frame, 0);
        return inquest.downfall().culprit.kind;
    };
    const Event hit{.kind = EventKind::tank_hit, .subject = Id{1}, .by = Id{2}};
    const Event burn{.kind = EventKind::ground_hurt, .subject = Id{1}, .name = "molten"};
    EXPECT_EQ(blamed_after({hit, burn}), "molten");
    EXPECT_EQ(blamed_after({hit, burn, hit}), "gunner");
}

TEST_F(Newcomer, ThreeDefeatsOfferAnEasierTry) {
    lose_the_first_level(3);
    click("Try it on Easy");
    EXPECT_EQ(battle().match().setup().difficulty.name, "easy");
}

TEST_F(Newcomer, ThreeDefeatsOfferTheBotsWin) {
    lose_the_first_level(3);
    click("Watch the bot");
    ASSERT_NE(on<ViewerScreen>(), nullptr);
    tap({"Escape"});
    EXPECT_NE(on<ResultScreen>(), nullptr);
    EXPECT_TRUE(app().career.records().levels.empty());
}

TEST_F(Newcomer, ASkippedLevelOpensTheNextAndStaysUnwon) {
    lose_the_first_level(3);
    click("Skip this level");
    EXPECT_EQ(battle().match().scene().name, "Level b");
    relaunch();
    EXPECT_TRUE(app().career.progress().levels_won.entries.empty());
    EXPECT_EQ(career::next_level(app().career.progress(), data().campaign), 1U);
    click_through({"Battles", "The Road North"});
    EXPECT_TRUE(shows("Skipped"));
}

TEST_F(Newcomer, AWorldOpensOnceAndClosesOnTheWayToTheNext) {
    tap({"Return"});
    EXPECT_TRUE(shows("World 1"));
    win();
    tap({"R"});
    EXPECT_FALSE(shows("World 1"));
    win();
    tap({"Return"});
    win();
    click("Onward");
    EXPECT_NE(on<WorldEndScreen>(), nullptr);
    tap({"Return"});
    EXPECT_TRUE(shows("World 2"));
    wait(4);
    EXPECT_FALSE(shows("World 2"));
    EXPECT_EQ(battle().match().ticks(), 0);
}

TEST_F(Newcomer, ABestOnAChangedLevelIsKeptLabelledAndNoBarToANewOne) {
    tap({"Return"});
    win();
    folder.write(data().campaign.levels[0].file, "name = 'Level a'\nmap = 'P........d'");
    relaunch();
    click_through({"Battles", "The Road North"});
    click("1-1");
    tap({"C"});
    EXPECT_FALSE(on<BattleMode>()->ghost_race().ghost());
    wait(1);
    win();
    EXPECT_TRUE(shows("New best! On an earlier version: 0:01."));
    tap({"Escape"});
    tap({"E", "Q"});
    EXPECT_TRUE(shows("On an earlier version"));

    const auto best = best_on(app().career.records(), data().campaign.levels[0].record, {});
    EXPECT_FALSE(best.value().earlier);
    EXPECT_GT(best->time, to_ticks(2));
    EXPECT_EQ(best->medal, career::Medal::gold);
    EXPECT_EQ(app().replay_store.bests().size(), 2U);
    go(to::ReplayList{});
    tap({"E"});
    EXPECT_EQ(
        std::ranges::count_if(runner().transcript(),
                              [](const auto& line) { return line.text.starts_with("Earlier version"); }),
        1);
}

TEST_F(Newcomer, SplitsFromBeforeLevelsHadVersionsAreShownAndNotRacedAgainst) {
    folder.write("user/splits.toml", R"([[run]]
        difficulty = "normal"
        assisted = false
        segment = [{ level = "a.toml", split = "00:00:00.1" }, { level = "b.toml", split = "00:00:00.2" },
                   { level = "c.toml", split = "00:00:00.3" }, { level = "d.toml", split = "00:00:00.4" }]
# End of file.
)");
    relaunch();
    click_through({"Battles", "Speedrun"});
    EXPECT_TRUE(shows("On an earlier version of the levels: 0:00.400"));
    tap({"Return"});
    EXPECT_FALSE(on<SpeedrunScreen>()->attempt().to_beat().personal_best());
    EXPECT_FALSE(shows("World 1"));
}

} // namespace
} // namespace ib::client
