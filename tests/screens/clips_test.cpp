#include "client/clips/clip_pictures.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/replays/clip_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "support/texts.hpp"
#include "support/tour.hpp"

namespace ib::client {
namespace {

/// A replay that is a picture alone: `stage` fills in each frame of one player's battle.
replay::Replay staged_replay(Ticks ticks, const std::function<void(Frame&)>& stage) {
    replay::TrackWriter track;
    for (Ticks tick = 0; tick <= ticks; ++tick) {
        Frame frame{.tick = tick,
                    .tanks = {{.id = Id{1}, .team = Team::friendly, .position = {3, 3}, .health = 1}}};
        stage(frame);
        track.add(frame);
    }
    return {.battles = {{.commands = std::vector<Command>(ticks), .track = track.track()}}};
}

/// A missile's flight, which ends with a kill, and with that trick if it is one.
void stage_shot(Frame& frame, Ticks launch, Ticks strike, std::string_view trick = "", Degrees turned = 0) {
    const Id missile{static_cast<std::uint32_t>(launch)};
    const Vec2 at{9, 3};
    if (frame.tick >= launch && frame.tick < strike) {
        frame.missiles.push_back({.id = missile, .team = Team::friendly, .position = at});
    }
    if (frame.tick == strike) {
        frame.events.push_back({.kind = EventKind::tank_destroyed, .at = at, .team = Team::enemy});
    }
    if (frame.tick == strike && !trick.empty()) {
        frame.events.push_back(
            {EventKind::trick, at, 0, Team::friendly, missile, std::string(trick), turned, Id{1}});
    }
}

Highlight highlight_of(const replay::Replay& replay) {
    HighlightFinder finder(replay);
    while (!finder.done()) {
        finder.step();
    }
    return finder.best();
}

TEST(Highlights, TheWidestTrickOfAnyBattleIsShownFromBeforeItsLaunchAndStaysInItsBattle) {
    replay::Replay run = staged_replay(100, [](Frame& frame) { stage_shot(frame, 20, 50, "bend", 60); });
    run.battles.push_back(
        staged_replay(300, [](Frame& frame) { stage_shot(frame, 150, 280, "bend", 100); }).battles[0]);
    run.battles.push_back(
        staged_replay(100, [](Frame& frame) { stage_shot(frame, 20, 50, "bank"); }).battles[0]);
    const Highlight best = highlight_of(run);
    EXPECT_EQ(best.kind, Highlight::Kind::trick);
    EXPECT_EQ(best.stretch.from, 100 + 150 - 45);
    const std::vector<Take> takes = takes_of(run, best.stretch);
    ASSERT_EQ(takes.size(), 1U);
    EXPECT_EQ(takes[0].battle, &run.battles[1]);
    EXPECT_EQ(takes[0].first + takes[0].length, 280 + 114) << "it runs on past the battle's last tick";
    EXPECT_EQ(length_of(takes_of(run, {90, 410})), 320);
    EXPECT_EQ(length_of(takes_of(run, {90, 410, 7})), 334) << "two battles end in it";
}

TEST(Highlights, WithNoTrickItIsTheLastKillAndWithNoKillTheEnd) {
    const Highlight kill = highlight_of(staged_replay(600, [](Frame& frame) {
        stage_shot(frame, 20, 50);
        stage_shot(frame, 200, 300);
    }));
    EXPECT_EQ(kill.kind, Highlight::Kind::kill);
    EXPECT_EQ(kill.stretch.from, 200 - 45);
    EXPECT_EQ(kill.stretch.to, 300 + 114);
    const Highlight ending = highlight_of(staged_replay(600, [](Frame& /*frame*/) {}));
    EXPECT_EQ(ending.kind, Highlight::Kind::ending);
    EXPECT_EQ(ending.stretch.to, 600);
}

TEST(ClipCamera, StandsStillIfTheActionFitsAndOtherwiseMostlyStillAndNeverLosesTheTank) {
    const Vec2 pixels{640, 360};
    for (const Ticks length : {300, 1500}) {
        const auto tank_at = [](Ticks tick) { return Vec2{3 + 6 * to_seconds(tick), 3 + to_seconds(tick)}; };
        ActionSurvey survey({200, 60}, {true});
        for (Ticks tick = 0; tick < length; ++tick) {
            survey.add({.tanks = {{.id = Id{1}, .position = tank_at(tick), .health = 1}}});
        }
        const CameraPlan plan(survey, pixels);
        int moves = 0;
        for (Ticks tick = 0; tick < length; ++tick) {
            const platform::Transform view = plan.at(static_cast<float>(tick));
            ASSERT_TRUE(ui::Rect::between({}, pixels).inset(20).contains(view.to_pixels(tank_at(tick))))
                << tick;
            moves += view.origin != plan.at(static_cast<float>(tick + 1)).origin ? 1 : 0;
        }
        EXPECT_EQ(moves > 0, length > 300);
        EXPECT_LT(moves, length / 6);
    }
}

struct Clips : testing::Test, test::Sitting {
    Clips() { size = {1280, 720}; }

    replay::Replay win_in(Seconds delay) {
        const LiveBattle& live = play(test::one_drone).battle();
        tap({"Q"});
        wait(delay);
        tap({"Left Ctrl"});
        wait(3);
        return live.replay();
    }

    void let_it_finish() {
        while (on<ClipScreen>() != nullptr) {
            frame();
        }
        frame();
    }

    std::vector<std::filesystem::path> saved() const {
        std::error_code none;
        return {std::filesystem::directory_iterator(app().launch.library.user_folder / "clips", none), {}};
    }
};

TEST_F(Clips, OneKeyOnAResultSavesTheKillAndSaysWhereUnlessItIsCancelled) {
    win_in(0);
    ASSERT_NE(on<ResultScreen>(), nullptr);
    EXPECT_TRUE(shows("Save the last kill as a GIF"));
    test::add_to_gallery(*this, "clip_key");
    tap({"X"});
    ASSERT_NE(on<ClipScreen>(), nullptr);
    tap({"Escape"});
    ASSERT_NE(on<ResultScreen>(), nullptr);
    EXPECT_TRUE(saved().empty());

    tap({"pad_x"});
    for (int step = 0; step < 20; ++step) {
        frame(1e-6F); // each has time for one
    }
    EXPECT_TRUE(shows("the last kill"));
    test::look_at(*this, "clip_making");
    let_it_finish();
    ASSERT_EQ(saved().size(), 1U);
    EXPECT_TRUE(test::contents_of(saved()[0]).starts_with("GIF89a"));
    EXPECT_TRUE(shows("The GIF is saved"));
    EXPECT_TRUE(shows(saved()[0].filename().string()));
}

TEST_F(Clips, AreLetteredInThePlayersLanguage) {
    const replay::Replay run = play("name = '直骨'\n" + std::string(test::one_drone)).battle().replay();
    const auto picture_in = [&](const std::string& language) {
        ui::Words words = data().words;
        words.choose(std::array{language});
        const Vec2 pixels{640, 360};
        ActionSurvey survey({10, 5}, {true});
        survey.add({.tanks = {{.id = Id{1}, .position = {3, 3}, .health = 1}}});
        const Storyboard storyboard{
            run,
            {app().launch.library.data, *data().rules, *data().mod, data().looks, words, {}},
            pixels,
            {{.battle = &run.battles.front(), .length = 1}},
            {CameraPlan(survey, pixels)}};
        ClipPictures pictures(storyboard, ticks_per_second);
        while (pictures.drawn() == 0) {
            pictures.step();
        }
        return pictures.latest();
    };
    EXPECT_FALSE(picture_in("ja") == picture_in("zh-Hans"));
}

TEST_F(Clips, TheViewerChoosesAStretchGoesRoundItAndSavesIt) {
    replay::Replay won = win_in(6);
    won.testimony->pauses = {{100, replay::RealTime(900)}, {250, replay::RealTime(900)}};
    const auto& viewer = go<ViewerScreen>(to::Viewer{won});
    wait(1);
    click("Details");
    EXPECT_TRUE(shows("Real time") && shows("Export inputs"));
    test::look_at(*this, "viewer_details");
    tap({"Escape", "X"});
    ASSERT_TRUE(viewer.clip());
    EXPECT_EQ(viewer.clip()->to() - viewer.clip()->from(), 300);
    click("Best trick");
    frame();
    EXPECT_EQ(viewer.clip()->to(), won.ticks());
    wait(0.5F);
    click("Pause");
    EXPECT_TRUE(shows("plus 1.5 s of smoke"));
    test::look_at(*this, "viewer_clip");

    const Ticks start = viewer.time();
    click("Start here");
    tap({"E", "E", "E", "E", "E", "E"});
    click_through({"End here", "Play"});
    wait(0.5F);
    EXPECT_NEAR(viewer.time(), start + 3, 3);
    click("Save GIF");
    let_it_finish();
    ASSERT_EQ(saved().size(), 1U);
    EXPECT_TRUE(saved()[0].string().ends_with("_" + std::to_string(start) + "-" + std::to_string(start + 6) +
                                              ".gif"));
    tap({"Escape"});
    EXPECT_FALSE(viewer.clip());
    EXPECT_TRUE(shows("Take over"));
}

} // namespace
} // namespace ib::client
