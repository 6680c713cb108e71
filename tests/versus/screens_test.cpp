#include "client/screens/editor/dialogues/arena_trial_screen.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "client/screens/pause/pause_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/versus/arenas_screen.hpp"
#include "client/screens/versus/match_result_screen.hpp"
#include "client/screens/versus/match_screen.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "round.hpp"
#include "support/tour.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

using Stage = MatchScreen::Stage;

const std::string small_arena = test::arena_text("###################\n"
                                                 "#.................#\n"
                                                 "#.................#\n"
                                                 "#..P.....#.....4..#\n"
                                                 "#.................#\n"
                                                 "#..#.....#.....#..#\n"
                                                 "#.................#\n"
                                                 "#..3.....#.....2..#\n"
                                                 "#.................#\n"
                                                 "#.................#\n"
                                                 "###################");

struct VersusSitting : testing::Test, test::Sitting {
    VersusSitting() : Sitting({1280, 720}, test::source_folder() / "levels/campaign.toml") {
        app().launch.seed = 1;
    }

    /// A person who does nothing, and then experts.
    void seat(std::size_t seats, bool pairs = false) const {
        Party party = party_at_hand(seats, {}, std::string(standard_hull));
        party.versus = true;
        for (Seat one = 0; one < seats; ++one) {
            party.players[one].skill = "expert";
            if (pairs) {
                party.players[one].side = one < 2 ? Player::Side::first : Player::Side::second;
            }
        }
        user().set_party(party);
    }

    void run_to(const MatchScreen& screen, Stage stage) {
        for (int frames = 0; screen.stage() != stage && frames < 600; ++frames) {
            frame(0.1F);
        }
        ASSERT_EQ(screen.stage(), stage);
    }

    void look_at(const std::string& name) {
        frame();
        test::add_to_gallery(*this, "versus_" + name);
        test::expect_it_fits(*this, "versus_" + name);
    }
};

TEST_F(VersusSitting, AMatchRunsByItselfFromTheChoiceOfArenaToTheResult) {
    seat(4, true);
    go<ArenasScreen>(to::Versus{});
    wait(0.5F);
    click("The Sundial");
    click("Thin Ice");
    look_at("arenas");
    for (int steps = 0; steps < 2; ++steps) {
        on<ArenasScreen>()->gui_memory().focus = 1;
        tap({"Left"});
    }
    ASSERT_TRUE(shows("First to 2"));
    click("Fight");
    MatchScreen& screen = *on<MatchScreen>();
    frame(0.2F);
    frame(0.2F);
    look_at("call");
    EXPECT_EQ(screen.battle().match().setup().level->name, "The Sundial");
    tap({"W"});
    EXPECT_EQ(screen.battle().match().ticks(), 0) << "nobody may jump the start";

    run_to(screen, Stage::settled);
    frame(0.2F);
    look_at("settled");
    run_to(screen, Stage::replaying);
    wait(0.6F);
    look_at("replay");
    EXPECT_TRUE(shows("Deciding shot"));
    wait(1);
    look_at("replay_later");
    run_to(screen, Stage::ready);
    EXPECT_EQ(screen.score().rounds(), 1);
    EXPECT_EQ(screen.battle().match().setup().level->name, "Thin Ice");

    run_to(screen, Stage::over);
    ASSERT_NE(on<MatchResultScreen>(), nullptr);
    EXPECT_EQ(screen.score().lines()[screen.score().champion().value()].wins, 2);
    wait(1.2F);
    look_at("result");
    EXPECT_TRUE(shows("Player 1") && shows("Bot · Expert") && shows("Team A") && shows("Team B"));
    click("Watch");
    ASSERT_NE(on<ViewerScreen>(), nullptr);
    on<ViewerScreen>()->close();
    frame();
    click("Rematch");
    EXPECT_EQ(on<MatchScreen>(), &screen);
    EXPECT_EQ(screen.score().rounds(), 0);
}

TEST_F(VersusSitting, OnceOnlyBotsAreLeftTheCannonSpeedsUpTheRound) {
    seat(4);
    auto& screen = go<MatchScreen>(to::LevelFile{test::source_folder() / "levels/versus/sundial.toml"});
    run_to(screen, Stage::fighting);
    const auto ticks_in_a_frame = [&] {
        const Ticks before = screen.battle().match().ticks();
        frame();
        return screen.battle().match().ticks() - before;
    };
    tap({"Return"});
    EXPECT_EQ(ticks_in_a_frame(), 1) << "not while a person is in it";
    while (screen.battle().frame().player(0).health > 0 && screen.stage() == Stage::fighting) {
        screen.battle().step();
    }
    wait(0.5F);
    ASSERT_EQ(screen.stage(), Stage::fighting);
    EXPECT_TRUE(shows("Only bots are left"));
    look_at("only_bots");
    EXPECT_EQ(ticks_in_a_frame(), 1);
    tap({"Left Ctrl"});
    EXPECT_EQ(ticks_in_a_frame(), 6);
    EXPECT_TRUE(shows("Fast forward"));
    look_at("hurrying");
    run_to(screen, Stage::ready);
    run_to(screen, Stage::fighting);
    EXPECT_EQ(ticks_in_a_frame(), 1);
}

TEST_F(VersusSitting, KillsBreakATieInRounds) {
    seat(3);
    Party party = user().party();
    party.players[1].skill = "novice";
    match::VersusScore score(3, party.teams(), 1);
    Frame last{
        .outcome = Outcome::won, .cockpits = std::vector<Cockpit>(3), .round = RoundState{.winner = 0}};
    last.cockpits[2].contribution.kills = 1;
    score.add_round(last);
    go(to::VersusResult{score, party});
    wait(1);
    const auto height_of = [&](std::string_view name) {
        const auto& lines = runner().transcript();
        const auto line = std::ranges::find(lines, name, &ui::DrawnText::text);
        return line != lines.end() ? line->box.y : 0;
    };
    EXPECT_LT(height_of("Player 1"), height_of("Bot · Expert"));
    EXPECT_LT(height_of("Bot · Expert"), height_of("Bot · Novice"));
}

TEST_F(VersusSitting, ANewcomerCanChooseAModifier) {
    seat(2);
    go<ArenasScreen>(to::Versus{});
    wait(0.5F);
    tap({"Up", "Return"});
    look_at("modifier");
    click("Fight");
    ASSERT_NE(on<MatchScreen>(), nullptr);
    EXPECT_EQ(on<MatchScreen>()->battle().match().setup().loadout.modifiers.size(), 1U);
    tap({"Escape"});
    EXPECT_TRUE(shows("Modifiers"));
    EXPECT_FALSE(shows(data().words("pause.garage")));
}

TEST_F(VersusSitting, EveryLineOfTheChoiceFitsInEveryLanguage) {
    seat(2);
    go<ArenasScreen>(to::Versus{});
    frame(1);
    test::look_at(*this, "versus_choice");
}

TEST_F(VersusSitting, AnArenaOpenedAloneIsPlayedAgainstTheBotAndItsReplayVerifies) {
    const std::filesystem::path recording = folder.path() / "match.ibr";
    auto& screen = go<MatchScreen>(to::LevelFile{folder.write("arena.toml", small_arena), recording});
    EXPECT_EQ(screen.battle().party().players.size(), 2U);
    EXPECT_EQ(screen.battle().party().people(), 1U);
    for (int round = 0; round < 2; ++round) {
        run_to(screen, Stage::replaying);
        frame(0.25F);
        frame(0.25F);
        tap({"Return"});
        EXPECT_EQ(screen.stage(), Stage::ready);
    }
    EXPECT_EQ(screen.score().lines()[1].wins, 2);
    tap({"Escape"});
    ASSERT_NE(on<PauseScreen>(), nullptr);
    EXPECT_FALSE(shows("Difficulty"));
    screen.close();
    frame();

    Diagnostics problems;
    const replay::Replay match = replay::read_replay(recording, problems).value();
    EXPECT_EQ(match.battles.size(), 2U);
    const replay::Verification proof = replay::verify(match, problems).value();
    EXPECT_FALSE(proof.divergence);
    EXPECT_EQ(proof.winners, (std::vector<std::optional<Seat>>{1, 1}));
}

TEST_F(VersusSitting, ThePlayersOwnArenasAreOnOfferAfterTheGames) {
    Diagnostics problems;
    folder.write("user/levels/mine.toml", small_arena);
    folder.write("user/levels/plain.toml", test::one_drone);
    const std::vector<LoadedLevel> arenas = arenas_on_offer(app().launch.library, data(), problems);
    EXPECT_EQ(problems.text(), "");
    EXPECT_GT(arenas.size(), 8U);
    EXPECT_EQ(arenas.back().level->name, "mine");
}

TEST_F(VersusSitting, TheEditorsBlankLevelBecomesAnArenaWhoseStartsAreApart) {
    editor::LevelEditor& editor = go<EditorScreen>(to::Editor{}).state().editor;
    editor.edit([](editor::Draft& draft) { set_goal(draft, Goal::versus); });
    std::vector<Tile> starts{editor.document.level()->start};
    for (const auto& later : editor.document.level()->later_starts) {
        for (const Tile earlier : starts) {
            EXPECT_GT(distance(centre_of(earlier), centre_of(later.at)), 8);
        }
        starts.push_back(later.at);
    }
    EXPECT_EQ(starts.size(), 4U);
    EXPECT_TRUE(editor.document.problems().empty());
}

TEST_F(VersusSitting, TheEditorMakesAnArenaAndTriesItOut) {
    auto& screen =
        go<EditorScreen>(to::Editor{folder.write("arena.toml", "map = '''\n###########\n#P...#....#\n"
                                                               "#.........#\n#.........#\n"
                                                               "#....#....#\n###########\n'''\n")});
    editor::LevelEditor& editor = screen.state().editor;
    editor.edit([](editor::Draft& draft) { set_goal(draft, Goal::versus); });
    ASSERT_EQ(editor.document.level()->later_starts.size(), 3U);
    EXPECT_EQ(editor.document.level()->later_starts[0].at, (Tile{9, 4}));
    EXPECT_TRUE(editor.document.problems().empty());

    editor.take_ink({editor::Ink::Sort::start});
    for (const Tile tile : {Tile{1, 1}, Tile{8, 2}}) { // the first is taken
        editor.press(tile, false);
        editor.release();
    }
    EXPECT_EQ(editor.document.level()->start, (Tile{1, 1}));
    EXPECT_EQ(editor.document.level()->later_starts.at(2).at, (Tile{8, 2}));
    wait(0.5F);
    look_at("editor");

    tap({"F5"});
    ASSERT_NE(on<MatchScreen>(), nullptr);
    EXPECT_EQ(on<MatchScreen>()->battle().party().players.size(), 4U);
    tap({"F5", "F6"});
    ASSERT_NE(on<ArenaTrialScreen>(), nullptr);
    for (int frames = 0; on<ArenaTrialScreen>()->moving() && frames < 5000; ++frames) {
        frame();
    }
    frame(1);
    look_at("trial");
    EXPECT_TRUE(shows("luck would explain"));
}

TEST(DecidingShot, IsTheMissileFromJustBeforeItsLaunch) {
    test::VersusRound round(".................\n.................\n.................\n.................\n"
                            ".................\n..P.....#.....2..");
    std::deque<Frame> frames;
    const auto watch = [&](Ticks ticks) {
        for (; ticks > 0; --ticks) {
            round.tick();
            frames.push_back(round.match.frame());
        }
    };
    watch(60);
    round.launch(0, round.tank(1).position, round.tank(0).position + direction(-45) * 4);
    watch(150);
    const DecidingShot shot = deciding_shot_in(frames);
    EXPECT_EQ(shot.shooter, round.seat_at(0));
    EXPECT_EQ(shot.victim, round.seat_at(1));
    EXPECT_EQ(shot.means, DecidingShot::Means::missile);
    EXPECT_EQ(shot.trick, Trick::bend);
    EXPECT_NEAR(static_cast<double>(shot.first), 42, 2);
    EXPECT_EQ(frames[shot.strike - 1].outcome, Outcome::running);
    EXPECT_EQ(frames[shot.strike].outcome, Outcome::won);
}

} // namespace
} // namespace ib::client
