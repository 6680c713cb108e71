#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/practice/practice_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "party_of.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Practising : testing::Test, test::Sitting {
    PracticeScreen& practice() {
        auto& screen = dynamic_cast<PracticeScreen&>(*app().screens.top());
        while (screen.rewinding() && screen.on_top()) {
            frame(0);
        }
        return screen;
    }

    void wait_for_count_in() {
        for (int frames = 0; frames < 20 && practice().battle().waiting(); ++frames) {
            frame(0.1F);
        }
    }

    /// Of `one_drone`.
    void shoot_the_drone() {
        tap({"Q"});
        wait(0.5F);
        tap({"Left Ctrl"});
        wait(1);
    }

    /// Every file in the user's folder.
    std::map<std::filesystem::path, std::string> saves() const {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(library().user_folder)) {
            files[entry.path()] = entry.is_regular_file() ? test::contents_of(entry.path()) : "";
        }
        return files;
    }
    const Library& library() const { return app().launch.library; }

    /// Takes it over at that tick, and expects the battle that it records.
    PracticeScreen& take(const replay::Replay& replay, std::size_t battle, Ticks tick,
                         std::optional<Seat> seat = std::nullopt) {
        app().go(to::TakeOver{replay, battle, tick, seat});
        frame(0);
        const match::Match& match = practice().battle().match();
        EXPECT_EQ(match.ticks(), tick);
        EXPECT_EQ(static_cast<std::uint16_t>(match.hash()), replay.battles[battle].tick_hashes[tick - 1]);
        return practice();
    }

    replay::Replay half_a_second_of(std::string_view level) {
        BattleMode& screen = play(level);
        push("S");
        wait(0.5F);
        release("S");
        replay::Replay played = screen.battle().replay();
        screen.close();
        return played;
    }
};

TEST_F(Practising, AReturnGivesTheBattleAsItWasAndCountsThePlayerIn) {
    BattleMode& level = play("map = '''\nP.........\n.........g\n'''");
    tap({"B"});
    EXPECT_TRUE(level.on_top()) << "there is no mark yet";
    push("D");
    wait(0.5F);
    push("Z");
    frame(0);
    const Ticks tick = level.battle().match().ticks();
    const std::uint64_t hash = level.battle().match().hash();
    EXPECT_TRUE(shows("Mark set"));
    for (int round = 0; round < 3; ++round) {
        wait(0.3F);
        tap({"B"});
        EXPECT_EQ(practice().battle().match().hash(), hash);
        EXPECT_EQ(practice().battle().frame().tick, tick);
        EXPECT_TRUE(shows("PRACTICE"));
        wait(1);
        EXPECT_EQ(practice().battle().match().ticks(), tick) << "though a key is held";
        const float before = practice().battle().frame().player(0).position.x;
        wait(0.4F);
        EXPECT_GT(practice().battle().frame().player(0).position.x, before);
    }
}

TEST_F(Practising, AMarkSpoilsNothingAndPracticeEarnsNothing) {
    auto& level = go<BattleMode>(to::CampaignLevel{0});
    frame();
    tap({"C", "Z"});
    wait(1);
    shoot_the_drone();
    wait(2);
    ASSERT_NE(on<ResultScreen>(), nullptr);
    EXPECT_EQ(career::next_level(app().career.progress(), data().campaign), 1);
    const Ticks time = level.battle().match().ticks();

    tap({"pad_right_stick"});
    const auto before = saves();
    wait_for_count_in();
    shoot_the_drone();
    wait(2);
    EXPECT_EQ(practice().battle().match().outcome(), Outcome::won);
    EXPECT_LT(practice().battle().match().ticks(), time);
    tap({"Escape"});
    click("Restart for real");
    EXPECT_TRUE(level.on_top());
    EXPECT_EQ(level.battle().match().ticks(), 0);
    level.close();
    frame();
    EXPECT_EQ(saves(), before);
}

TEST_F(Practising, AReturnEndsASpeedrunEvenFromTheNextLevel) {
    frame();
    click_through({"Battles", "Speedrun"});
    wait(0.5F);
    click("Start run");
    const auto& run = *on<SpeedrunScreen>();
    tap({"C", "pad_a"});
    wait(0.5F);
    EXPECT_TRUE(shows("ends the run"));
    shoot_the_drone();
    ASSERT_EQ(run.attempt().done(), 1U);
    tap({"B"});
    EXPECT_EQ(practice().battle().match().scene().name, "Level a");
    EXPECT_EQ(run.attempt().time(), 0);
    const auto before = saves();
    wait_for_count_in();
    shoot_the_drone();
    tap({"Escape"});
    click("Leave the battle");
    EXPECT_EQ(saves(), before);
}

TEST_F(Practising, ThePauseMenuDoesItAllAndAMarkOutlastsARestart) {
    BattleMode& level = play(test::one_drone);
    wait(0.5F);
    const Ticks tick = level.battle().match().ticks();
    tap({"Escape"});
    click("Set a mark");
    level.restart();
    tap({"Escape"});
    click("Return to the mark");
    EXPECT_EQ(practice().battle().match().ticks(), tick);
}

TEST_F(Practising, TheGroundIsDrawnAsItStandsThoughTheModifiersChange) {
    const auto wall_is_on_the_left = [](const LiveBattle& battle) {
        return battle.picture().view().terrain().map().wall({0, 0});
    };
    BattleMode& level = play("map = '#.P...d.'");
    wait(0.2F);
    tap({"Escape"});
    click("Set a mark");
    user().choose_loadout({.modifiers = {"mirror"}});
    level.restart();
    EXPECT_FALSE(wall_is_on_the_left(level.battle()));
    tap({"Escape"});
    click("Return to the mark");
    EXPECT_TRUE(wall_is_on_the_left(practice().battle()));
}

TEST_F(Practising, KeysThatAreInUseAreLeftAlone) {
    career::Settings& settings = user().settings;
    settings.bindings.actions[static_cast<std::size_t>(Action::missile)].slots[2] = "B";
    user().settings_changed();
    BattleMode& level = play(test::one_drone);
    tap({"Z", "B"});
    EXPECT_TRUE(level.on_top());
    EXPECT_TRUE(shows("from the pause menu"));
    level.close();
    frame();

    settings.bindings = career::default_bindings();
    settings.clusters.sides[0].front() = "B";
    user().settings_changed();
    user().set_party(
        {{{Hands{Hands::Kind::left_keys}}, {.hands = Hands{Hands::Kind::right_keys}, .livery = 1}}});
    BattleMode& shared = play(test::one_drone);
    tap({"Z", "B"});
    EXPECT_TRUE(shows("Mark set"));
    EXPECT_TRUE(shared.on_top());
}

TEST_F(Practising, AReplayIsTakenOverWithItsGhostAndRestartsFromThere) {
    const replay::Replay played = half_a_second_of(test::one_drone);
    PracticeScreen& screen = take(played, 0, 20);
    wait_for_count_in();
    wait(0.5F);
    tap({"Z", "B"});
    EXPECT_GT(practice().battle().match().ticks(), 40);
    tap({"Escape"});
    click("Restart");
    EXPECT_EQ(practice().battle().match().ticks(), 20);
    EXPECT_TRUE(screen.ghost_race().ghost());
}

TEST_F(Practising, APausedViewerStaysAwakeUntilItHasAHeadStart) {
    match::Match match(play("map = 'P..#d'").battle().match().setup());
    replay::Recorder recorder(match, "script");
    while (match.ticks() < replay::Rewind::trail + 600) {
        const std::array<Command, 1> idle{};
        match.tick(idle);
        recorder.add(match, idle, match.frame());
    }
    auto& viewer = go<ViewerScreen>(to::Viewer{recorder.replay()});
    viewer.seek(match.ticks() - 100);
    viewer.take_over(); // which pauses it
    practice().close();
    EXPECT_TRUE(viewer.moving() && !viewer.watched());
    for (int frames = 0; frames < 10'000 && viewer.moving(); ++frames) {
        viewer.update({}, 1);
    }
    EXPECT_FALSE(viewer.moving());
    click("Take over");
    EXPECT_EQ(practice().battle().match().ticks(), match.ticks() - 100);
    practice().close();
    EXPECT_TRUE(viewer.moving()) << "its head start was used, and must be made again";
}

TEST_F(Practising, AReplayIsRefusedOnlyBeyondWhereItStopsVerifying) {
    replay::Replay played = half_a_second_of(test::one_drone);
    played.battles[0].commands[14].fire = true;
    take(played, 0, 14).close();
    app().go(to::TakeOver{played, 0, 25});
    frame();
    EXPECT_EQ(on<PracticeScreen>(), nullptr);
    EXPECT_TRUE(shows("cannot be taken over: from 0:00.250"));

    played = half_a_second_of(test::one_drone);
    played.battles[0].track = half_a_second_of("map = 'P...d'").battles[0].track;
    app().go(to::TakeOver{played, 0, 25});
    frame();
    EXPECT_EQ(on<PracticeScreen>(), nullptr) << "its picture is of another battle";
}

TEST_F(Practising, EachKindOfReleasedReplayCanBeTakenOver) {
    std::set<std::pair<int, replay::Scope>> kinds;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::source_folder() / "tests/released")) {
        Diagnostics problems;
        const auto played =
            entry.path().extension() == ".ibr" ? replay::read_replay(entry.path(), problems) : std::nullopt;
        if (played && played->battles.back().ticks() > 10 &&
            kinds.emplace(played->rules_version, played->scope).second) {
            SCOPED_TRACE(entry.path());
            take(*played, played->battles.size() - 1, 10).close();
        }
    }
    EXPECT_GE(kinds.size(), 5U);
}

TEST_F(Practising, OneSeatIsTakenAndTheBotHasTheRest) {
    test::seat_party(*this, 2, 1);
    const replay::Replay played = half_a_second_of("map = '''\n.........\nP.......d\n.........\n'''");
    frame();
    ASSERT_FALSE(user().together());
    const LiveBattle& battle = take(played, 0, 20, 1).battle();
    EXPECT_EQ(battle.host(), 1U);
    push("W");
    wait_for_count_in();
    EXPECT_LT(battle.last_commands()[1].drive_y, 0);
    wait(4);
    EXPECT_EQ(battle.match().outcome(), Outcome::won) << "with no shot from the player";
    tap({"Escape"});
    click("Take the next tank");
    EXPECT_EQ(practice().battle().host(), 0U);
    EXPECT_EQ(battle.match().ticks(), 20);
}

TEST_F(Practising, SurvivalDealsItsCardsAgain) {
    user().settings.assists.invulnerable = true;
    const SurvivalScreen& run = test::win_first_wave(*this, test::plan_of_one(*this, "drone"));
    const std::string card = run.standing().offer.at(0).name;
    wait(1);
    tap({"Escape"});
    click("Set a mark");
    tap({"B"});
    const LiveBattle& battle = practice().battle();
    wait(2.5F);
    ASSERT_NE(on<UpgradeScreen>(), nullptr);
    tap({"1"});
    EXPECT_EQ(battle.frame().standing.value().upgrades.at(0).name, card);
}

} // namespace
} // namespace ib::client
