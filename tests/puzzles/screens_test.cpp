#include "client/screens/puzzles/answer_screen.hpp"
#include "client/screens/puzzles/puzzle_screen.hpp"
#include "client/screens/puzzles/sets_screen.hpp"
#include "client/screens/puzzles/solved_screen.hpp"
#include "records/replay/solution.hpp"
#include "support/tour.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

/// Any shot at all to the right wins it.
const std::string open_goal = std::string(test::one_drone) + "[puzzle]\nhint = 'Look right'\n";

struct TrickShots : testing::Test {
    PuzzleScreen& puzzle() const { return *sitting.on<PuzzleScreen>(); }
    const career::Records& records() const { return sitting.app().career.records(); }

    void open_the_first() {
        sitting.go(to::Puzzles{});
        sitting.wait(0.5F);
        sitting.click("Over the Wall");
        sitting.wait(0.1F);
        ASSERT_NE(sitting.on<PuzzleScreen>(), nullptr);
    }

    void launch_at(Vec2 point, std::string_view button = "mouse_right") {
        sitting.point(puzzle().battle().picture().view().camera().to_screen(point));
        sitting.frame();
        sitting.tap({button});
        sitting.wait(0.4F);
    }

    void miss(int times) {
        for (; times > 0; --times) {
            launch_at({0, 6.5F});
            sitting.tap({"R"});
            sitting.wait(0.1F);
        }
    }

    template <class Kind>
    bool comes_to() {
        for (int frames = 0; frames < 150 && sitting.on<Kind>() == nullptr; ++frames) {
            sitting.frame(4 * tick_seconds);
        }
        sitting.wait(0.7F);
        return sitting.on<Kind>() != nullptr;
    }

    void expect_all_to_fit() {
        sitting.frame();
        test::expect_it_fits(sitting, "puzzle");
    }

    static constexpr Vec2 over_the_wall{5.5F, 1.5F};
    test::Sitting sitting{{480, 270}, test::source_folder() / "levels/campaign.toml"};
};

TEST_F(TrickShots, ASolveAtParIsAStarThatIsSavedAndLeadsOn) {
    sitting.user().choose_difficulty("easy");
    open_the_first();
    sitting.tap({"Q"});
    launch_at(over_the_wall, "mouse_left"); // which has no cannon to fire
    ASSERT_TRUE(comes_to<SolvedScreen>());
    EXPECT_TRUE(sitting.shows("A new star"));
    sitting.hear_the_news();
    sitting.tap({"Return"});
    sitting.wait(0.1F);
    EXPECT_TRUE(sitting.shows("About Face"));

    sitting.relaunch();
    EXPECT_EQ(career::puzzles_at_par(records()), 1);
    EXPECT_EQ(sitting.app().rewards.stars(), 1);
    EXPECT_TRUE(sitting.app().career.progress().levels_won.entries.empty());
}

TEST_F(TrickShots, ASolveOverParIsNoStar) {
    open_the_first();
    sitting.tap({"Q"});
    launch_at({19.5F, 6.5F});
    launch_at(over_the_wall);
    ASSERT_TRUE(comes_to<SolvedScreen>());
    EXPECT_EQ(records().puzzles.at(0).shots, 2);
    EXPECT_EQ(career::puzzles_at_par(records()), 0);
}

TEST_F(TrickShots, AMissStartsAgainWithItsTrailAndItsLock) {
    open_the_first();
    sitting.tap({"Q"});
    for (int missile = 0; missile < 3; ++missile) {
        launch_at({19.5F, 6.5F});
    }
    sitting.wait(1.5F);
    const Cockpit& cockpit = puzzle().battle().frame().cockpits[0];
    EXPECT_EQ(cockpit.missiles, 3);
    EXPECT_NE(cockpit.lock, Id::none);
    EXPECT_FALSE(sitting.shows("Lock on"));
    sitting.tap({"Q"});
    sitting.wait(0.1F);
    EXPECT_NE(puzzle().battle().frame().cockpits[0].lock, Id::none);
    EXPECT_FALSE(puzzle().guide().empty());
    EXPECT_FALSE(std::filesystem::exists(sitting.folder.path() / "user/replays/recent"));
}

TEST_F(TrickShots, MissesBringTheHintAndThenAnAnswerThatEarnsNothing) {
    open_the_first();
    miss(2);
    sitting.tap({"R", "R", "H"}); // a try with no shot is no miss
    EXPECT_FALSE(sitting.shows("Hint") || sitting.shows("wide of the wall"));
    miss(1);
    sitting.click("[H] Hint");
    sitting.frame();
    EXPECT_TRUE(sitting.shows("wide of the wall"));
    EXPECT_FALSE(sitting.shows("Show me"));

    miss(2);
    sitting.tap({"H"});
    sitting.wait(2);
    ASSERT_NE(sitting.on<AnswerScreen>(), nullptr);
    EXPECT_TRUE(comes_to<PuzzleScreen>());
    EXPECT_TRUE(records().puzzles.empty());
    EXPECT_EQ(puzzle().battle().frame().cockpits[0].missiles, 3);
}

TEST_F(TrickShots, APadPlaysThemFromTheListToTheNext) {
    sitting.go(to::Puzzles{});
    sitting.wait(0.5F);
    sitting.tap({"pad_a"});
    sitting.wait(0.1F);
    sitting.tap({"pad_right_bumper"});
    sitting.push("pad_right_stick_up", 0.9F);
    sitting.push("pad_right_stick_right", 0.4F);
    sitting.wait(0.1F);
    sitting.tap({"pad_left_trigger"});
    sitting.wait(0.1F);
    sitting.release("pad_right_stick_up");
    sitting.release("pad_right_stick_right");
    ASSERT_TRUE(comes_to<SolvedScreen>());
    sitting.hear_the_news();
    sitting.tap({"pad_a"});
    sitting.wait(0.1F);
    EXPECT_TRUE(sitting.shows("About Face"));
}

TEST_F(TrickShots, ALaterSetIsShutUntilEverythingIsOpened) {
    sitting.go(to::Puzzles{});
    sitting.wait(0.5F);
    sitting.click("Laws of Motion");
    sitting.click("Greyhound");
    EXPECT_TRUE(sitting.shows("Solve 6 more"));

    sitting.user().settings.open_everything = true;
    sitting.click("Greyhound");
    sitting.wait(0.1F);
    sitting.tap({"1", "R"});
    sitting.wait(0.1F);
    EXPECT_EQ(puzzle().battle().match().world().players()[0].law, Guidance::pursuit);
}

TEST_F(TrickShots, ThePauseOffersNoDifficulty) {
    open_the_first();
    sitting.tap({"Escape"});
    sitting.wait(0.3F);
    EXPECT_TRUE(sitting.shows(sitting.data().words("pause.resume")));
    EXPECT_FALSE(sitting.shows(sitting.data().words("difficulty.title")));
}

TEST_F(TrickShots, EveryHintFitsInEachLanguage) {
    sitting.go(to::Puzzles{});
    const std::size_t count = sitting.data().campaign.levels.size();
    for (std::size_t index = 0; index < count; ++index) {
        auto& screen = sitting.go<PuzzleScreen>(to::Battle{*sitting.app().context().campaign_level(index)});
        for (int tries = 0; tries < 5; ++tries) {
            screen.battle().step({.missile = true});
            screen.restart();
        }
        sitting.tap({"H"});
        expect_all_to_fit();
        EXPECT_TRUE(sitting.shows("Show me")) << index;
        screen.close();
        sitting.frame();
    }
}

TEST_F(TrickShots, AMakerKeepsAWinningTryAsTheAnswer) {
    const std::filesystem::path file = sitting.folder.write("user/levels/mine.toml", open_goal);
    sitting.folder.write("user/levels/mine.txt", "Notes to myself.");
    sitting.go(to::LevelFile{file});
    sitting.wait(0.1F);
    launch_at({6.5F, 2.5F});
    ASSERT_TRUE(comes_to<SolvedScreen>());
    EXPECT_EQ(career::puzzles_at_par(records()), 0);

    Diagnostics problems;
    const Library& library = sitting.app().launch.library;
    sitting.click("Keep as the answer");
    EXPECT_EQ(library.solution(file, problems).value().bytes, "Notes to myself.");

    std::filesystem::remove(solution_file(file));
    sitting.click("Keep as the answer");
    const LoadedLevel level = library.level(file, problems).value();
    EXPECT_TRUE(replay::proved_solution({level.rules, level.level}, library.solution(file, problems).value(),
                                        problems));
    EXPECT_EQ(problems.text(), "");
}

TEST_F(TrickShots, AMakersCampaignLeadsIntoAndOutOfOne) {
    sitting.folder.write("user/levels/tour/a.toml", test::one_drone);
    sitting.folder.write("user/levels/tour/b.toml", open_goal);
    sitting.folder.write("user/levels/tour/c.toml", "name = 'Last'\n" + std::string(test::one_drone));
    sitting.go(
        to::Map{sitting.folder.write("user/levels/tour/campaign.toml",
                                     "[[world]]\nname = 'Tour'\nlevels = ['a.toml', 'b.toml', 'c.toml']")});
    auto& first = sitting.go<BattleMode>(to::CampaignLevel{0});
    first.battle().step({.fire = true});
    sitting.wait(4);
    sitting.tap({"Return"});
    ASSERT_TRUE(comes_to<PuzzleScreen>());
    launch_at({6.5F, 2.5F});
    ASSERT_TRUE(comes_to<SolvedScreen>());
    sitting.tap({"Return"});
    sitting.wait(0.1F);
    EXPECT_TRUE(sitting.shows("Last"));
    EXPECT_TRUE(career::is_unlocked(sitting.app().career.progress(), sitting.data().campaign, 2));
}

TEST_F(TrickShots, TheEditorMakesOneAndTestsIt) {
    const std::filesystem::path file = sitting.folder.write("user/levels/mine.toml", test::one_drone);
    sitting.go(to::Editor{file});
    sitting.wait(0.5F);
    sitting.click("Goal");
    sitting.click("Trick shot");
    sitting.tap({"F5"});
    sitting.wait(0.1F);
    ASSERT_NE(sitting.on<PuzzleScreen>(), nullptr);
    launch_at({6.5F, 2.5F});
    ASSERT_TRUE(comes_to<SolvedScreen>());
    sitting.click("Keep as the answer");
    EXPECT_TRUE(std::filesystem::exists(solution_file(file)));
    EXPECT_TRUE(records().puzzles.empty());
}

} // namespace
} // namespace ib::client
