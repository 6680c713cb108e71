#include "client/screens/board/board_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "content/library/backup.hpp"
#include "first_wave.hpp"
#include "records/board/kept_replays.hpp"
#include "records/replay/replay_file.hpp"
#include "rival_runs.hpp"
#include "rules/survival/run.hpp"
#include "support/fake_browser.hpp"
#include "support/tour.hpp"
#include "support/zips.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ib::client {
namespace {

using platform::InputEvent;

struct BoardPage : testing::Test, test::Sitting {
    BoardPage() { std::filesystem::create_directory(shared); }

    const LoadedLevel& own_level(std::size_t index) const { return *app().context().campaign_level(index); }

    void post(const std::string& name, const replay::Replay& run) const {
        folder.write("shared/" + name, replay::replay_bytes(run));
    }

    void drop(const std::filesystem::path& path) {
        send({.kind = InputEvent::Kind::dropped, .text = path.string()});
        frame();
    }

    const board::Standings& open_board() {
        user().settings.name_asked = true;
        drop(shared);
        return test::verified_board(*this).standings();
    }

    std::filesystem::path shared = folder.path() / "shared";
};

TEST_F(BoardPage, OnePressRacesARivalOnTheirTermsWhichEndWithTheRace) {
    match::Setup setup = user().setup_for(data().rules, own_level(1).level);
    setup.difficulty = *find_named(data().rules->difficulties, "hard");
    setup.loadout.hull = "rhino";
    setup.seed = 42;
    post("bo.ibr", test::rival_run(setup, "Bo", 60));
    open_board();
    EXPECT_TRUE(shows("1-2 Level b"));
    click("Race");
    BattleMode* race = on<BattleMode>();
    ASSERT_NE(race, nullptr);
    race->restart();
    const match::Setup& played = race->battle().match().setup();
    EXPECT_EQ(played.level, own_level(1).level);
    EXPECT_EQ(played.difficulty.name, "hard");
    EXPECT_EQ(played.loadout.hull, "rhino");
    EXPECT_EQ(played.seed, 42U);
    EXPECT_TRUE(race->ghost_race().ghost());
    go(to::Race{test::rival_run(user().setup_for(data().rules, own_level(0).level), "Cy", 0)}).close();
    frame();
    EXPECT_EQ(user().difficulty(*data().rules).name, "hard") << "after a race within the race";
    race->close();
    frame();
    EXPECT_NE(on<BoardScreen>(), nullptr);
    EXPECT_EQ(user().difficulty(*data().rules).name, "normal");
    EXPECT_TRUE(user().loadout(*data().rules).plain());
}

TEST_F(BoardPage, ARacesResultTellsTheMargin) {
    const match::Setup setup = user().setup_for(data().rules, own_level(1).level);
    for (const auto& [delay, margin] : {std::pair{200, "You beat Bo by "}, {0, "You trailed Bo by "}}) {
        const replay::Replay rival = test::rival_run(setup, "Bo", delay);
        const LiveBattle& battle = go<BattleMode>(to::Race{rival}).battle();
        frame();
        tap({"Q"});
        wait(0.5F);
        tap({"Left Ctrl"});
        wait(4);
        const Seconds gap = to_seconds(std::abs(battle.match().ticks() - rival.ticks()));
        EXPECT_TRUE(shows(fmt::format("{}{:.3f} s", margin, gap))) << margin;
        test::expect_it_fits(*this, "race_result");
        test::add_to_gallery(*this, "race_result");
        click("Menu");
        frame();
    }
}

TEST_F(BoardPage, ARacesResultGivesItsPlaceAndSharesIt) {
    const match::Setup setup = user().setup_for(data().rules, own_level(1).level);
    post("bo.ibr", test::rival_run(setup, "Bo", 0));
    post("cy.ibr", test::rival_run(setup, "Cy", 200));
    user().settings.name = "Ada";
    const board::Standings& standings = open_board();
    EXPECT_TRUE(shows("2 runs"));
    click("Race");
    const auto win_after = [&](Seconds delay) {
        tap({"Q"});
        wait(delay);
        tap({"Left Ctrl"});
        wait(4);
    };
    win_after(0.5F);
    EXPECT_TRUE(shows("Place 2 of 3 on the board"));
    test::look_at(*this, "race_place");
    click("Share it");
    frame();
    EXPECT_TRUE(shows("Shared"));
    click("Retry");
    win_after(1);
    EXPECT_TRUE(shows("Place 3 of 4 on the board")) << "behind the one that was shared";
    click("Watch");
    ASSERT_NE(on<ViewerScreen>(), nullptr);
    on<ViewerScreen>()->close();
    frame();
    click("Menu");
    test::verified_board(*this);
    EXPECT_EQ(standings.categories.at(0).runs.size(), 3U);
    EXPECT_TRUE(shows("Place 2/3"));
}

TEST_F(BoardPage, AWorldsResultGivesItsPlaceToo) {
    replay::Replay world = test::rival_run(user().setup_for(data().rules, own_level(2).level), "Bo", 200);
    replay::append(world, test::rival_run(user().setup_for(data().rules, own_level(3).level), "Bo", 200));
    world.scope = replay::Scope::world;
    post("bo.ibr", world);
    open_board();
    click("Race");
    for (int level = 0; level < 2; ++level) {
        tap({"Q"});
        wait(0.5F);
        tap({"Left Ctrl"});
        wait(1);
    }
    wait(3);
    EXPECT_TRUE(shows("Place 1 of 2 on the board"));
    test::look_at(*this, "race_world");
}

TEST_F(BoardPage, ALevelThatThePlayerLacksIsRacedFromTheReplayAndTheirWinJoinsItsCategory) {
    Level edited = *own_level(0).level;
    edited.source.bytes += "# Edited\n";
    post("bo.ibr",
         test::rival_run(user().setup_for(data().rules, std::make_shared<Level>(edited)), "Bo", 200));
    const board::Standings& standings = open_board();
    EXPECT_TRUE(shows("Edited level"));
    user().settings.name_asked = false;
    click("Race");
    BattleMode* race = on<BattleMode>();
    ASSERT_NE(race, nullptr);
    EXPECT_FALSE(race->ghost_race().ghost().value().from_changed_level());
    tap({"Q"});
    wait(0.5F);
    tap({"Left Ctrl"});
    wait(1);
    ASSERT_EQ(race->battle().match().outcome(), Outcome::won);
    race->close();
    test::verified_board(*this);
    EXPECT_TRUE(shows("Its place would be 1."));

    click("Share it");
    send({.kind = InputEvent::Kind::typed, .text = "../Ada"});
    tap({"Return"});
    test::verified_board(*this);
    ASSERT_EQ(standings.categories.size(), 1U);
    const board::Run& first = standings.categories[0].runs.at(0);
    EXPECT_EQ(first.summary->player, "../Ada");
    EXPECT_EQ(first.file.parent_path(), shared);
    EXPECT_TRUE(shows("Your place: 1 of 2"));
    relaunch();
    EXPECT_EQ(user().name(), "../Ada");
    EXPECT_EQ(user().settings.board_folder, shared.string());
}

TEST_F(BoardPage, ARunOfAWorldIsRacedWholeAndSurvivalOnItsSeed) {
    replay::Replay world = test::rival_run(user().setup_for(data().rules, own_level(2).level), "Bo", 0);
    replay::append(world, test::rival_run(user().setup_for(data().rules, own_level(3).level), "Bo", 0));
    world.scope = replay::Scope::world;
    const auto& run = go<SpeedrunScreen>(to::Race{world});
    EXPECT_EQ(run.course().title, "Wet");
    EXPECT_TRUE(run.ghost_race().ghost());
    run.close();

    auto& played = go<SurvivalScreen>(
        to::Survival{std::make_shared<const survival::Plan>(test::plan_of_one(*this, "drone")), 7});
    const auto& raced = go<SurvivalScreen>(to::Race{played.battle().replay()});
    EXPECT_EQ(raced.battle().match().setup().seed, 7U);
    EXPECT_TRUE(raced.ghost_race().ghost());
}

TEST_F(BoardPage, ASurvivalRaceCountsOnlyOnTheGamesOwnWavesAndRules) {
    Diagnostics problems;
    const SourceFile waves = Library{}.data_file("survival.toml", problems).value();
    const auto plan =
        std::make_shared<const survival::Plan>(survival::parse_plan(waves, *data().rules, problems).value());
    const replay::Replay plain =
        test::rival_run(survival::run_setup(user().setup_for(data().rules, nullptr), plan), "Bo", 0);
    const auto race_counts = [&](const replay::Replay& rival) {
        auto& race = go<SurvivalScreen>(to::Race{rival});
        frame();
        for (Ticks left = to_ticks(30); left > 0 && race.standing().score == 0; --left) {
            Command command{.fire = true};
            command.set_aim(race.battle().frame().tanks.back().position);
            race.battle().step(command);
        }
        EXPECT_GT(race.standing().score, 0);
        race.close();
        frame();
        return !app().career.records().survival.empty() || !app().replay_store.bests().empty();
    };
    replay::Replay edited = plain;
    std::string& text = edited.battles[0].level.bytes;
    text.insert(text.find('=', text.find("\nfirst_budget")), " ");
    EXPECT_FALSE(race_counts(edited));
    replay::Replay modded = plain;
    modded.rule_files.push_back({std::string(mod_prefix) + "player.toml", "player.health = 9"});
    EXPECT_FALSE(race_counts(modded));
    EXPECT_TRUE(race_counts(plain));
}

TEST_F(BoardPage, ASurvivalRunCannotBorrowTheSeedOfAnotherBattle) {
    const auto run_on = [&](std::uint64_t seed) {
        Diagnostics problems;
        const SourceFile waves = Library{}.data_file("survival.toml", problems).value();
        match::Setup setup = user().setup_for(data().rules, nullptr);
        setup.seed = seed;
        const auto plan = std::make_shared<const survival::Plan>(
            survival::parse_plan(waves, *data().rules, problems).value());
        return test::rival_run(survival::run_setup(setup, plan), "Bo", -290);
    };
    replay::Replay run = run_on(1);
    post("honest.ibr", run);
    replay::append(run, run_on(2));
    post("joined.ibr", run);
    const board::Standings& standings = open_board();
    ASSERT_EQ(standings.refused.size(), 1U);
    EXPECT_EQ(standings.refused[0].file.filename(), "joined.ibr");
}

TEST_F(BoardPage, ChoosingOneOfARacesTermsKeepsTheOthers) {
    const Rules& rules = *data().rules;
    const RaceConditions rivals{*find_named(rules.difficulties, "hard"), Loadout{"rhino", {"mirror"}}, 42};
    user().borrow_conditions(rivals);
    user().choose_difficulty("easy");
    EXPECT_EQ(user().difficulty(rules).name, "easy");
    EXPECT_TRUE(user().loadout(rules).has("mirror"));
    EXPECT_EQ(user().setup_for(data().rules, nullptr).seed, 42U);
    user().borrow_conditions(rivals);
    user().choose_loadout({});
    EXPECT_TRUE(user().loadout(rules).plain());
    EXPECT_EQ(user().difficulty(rules).name, "hard");
}

TEST_F(BoardPage, AFileThatComesWhileItIsOpenIsRankedAndCanBeWatched) {
    const replay::Replay run = test::rival_run(user().setup_for(data().rules, own_level(0).level), "Bo", 0);
    folder.write("shared/bo.ibr", replay::replay_bytes(run).substr(0, 99));
    const board::Standings& standings = open_board();
    click("Refused: 1");
    EXPECT_TRUE(shows("not fully copied yet"));
    post("bo.ibr", run);
    for (int look = 0; look < 40; ++look) {
        look_at_files();
    }
    test::verified_board(*this);
    EXPECT_EQ(standings.categories.size(), 1U);
    click("Ranks");
    const auto focused_place = [&] {
        const ui::GuiMemory& memory = on<BoardScreen>()->gui_memory();
        return memory.widgets.at(memory.focus).centre();
    };
    tap({"Down", "Right", "Right"});
    ASSERT_TRUE(shows("Watch this run."));
    const Vec2 on_watch = focused_place();
    post("cy.ibr", test::rival_run(user().setup_for(data().rules, own_level(1).level), "Cy", 0));
    on<BoardScreen>()->came_to_top();
    test::verified_board(*this);
    ASSERT_EQ(standings.categories.size(), 2U);
    EXPECT_EQ(focused_place(), on_watch);
    tap({"Return"});
    EXPECT_NE(on<ViewerScreen>(), nullptr);
}

TEST_F(BoardPage, TheFolderIsChosenByWalkingOrByTyping) {
    folder.write("shared/week 1/notes.txt", "");
    user().settings.name_asked = true;
    go(to::Board{});
    click("Choose a folder");
    tap({"Left", "Return"});
    send({.kind = InputEvent::Kind::typed, .text = '"' + shared.string() + "/\" "});
    tap({"Return"});
    click_through({"week 1", "Use this folder"});
    EXPECT_EQ(user().settings.board_folder, (shared / "week 1").string());

    click_through({"week 1", "New folder"});
    send({.kind = InputEvent::Kind::typed, .text = "../Act 1: Dawn"});
    tap({"Return", "Return"});
    EXPECT_EQ(user().settings.board_folder, (shared / "week 1/Act 1- Dawn").string());
    EXPECT_TRUE(is_directory(shared / "week 1/Act 1- Dawn"));
}

TEST_F(BoardPage, InABrowserDropsAddUpAndABestIsDownloaded) {
    test::FakeBrowser page;
    relaunch(&page);
    const match::Setup setup = user().setup_for(data().rules, own_level(0).level);
    post("bo.ibr", test::rival_run(setup, "Bo", 10));
    app().replay_store.keep_best(test::rival_run(setup, "", 0));
    user().settings.name = "Ada";
    const board::Standings& standings = open_board();
    drop(folder.write("elsewhere/cy.ibr", replay::replay_bytes(test::rival_run(setup, "Cy", 20))));
    test::verified_board(*this);
    EXPECT_EQ(standings.categories.at(0).runs.size(), 2U);
    click("Download");
    ASSERT_EQ(page.downloads.size(), 1U);
    EXPECT_TRUE(page.downloads.begin()->first.starts_with("Ada_a_normal_"));
    relaunch();
}

struct BoardInBrowser : BoardPage {
    BoardInBrowser() { reload(); }
    ~BoardInBrowser() override { relaunch(); }

    void reload() {
        relaunch(&page);
        user().settings.name = "Ada";
    }

    replay::Replay run_by(const std::string& player, Ticks delay) const {
        return test::rival_run(user().setup_for(data().rules, own_level(0).level), player, delay);
    }

    test::FakeBrowser page;
    std::filesystem::path kept = folder.path() / "user" / kept_board_folder;
};

TEST_F(BoardInBrowser, TheFirstOfAGroupCanDownloadTheirBest) {
    app().replay_store.keep_best(run_by("", 0));
    go(to::Board{});
    test::verified_board(*this);
    click_through({"Your best runs", "Download"});
    EXPECT_EQ(page.downloads.size(), 1U);
}

TEST_F(BoardInBrowser, ReplaysOutlastAReloadUntilTheyAreCleared) {
    post("bo.ibr", run_by("Bo", 10));
    post("cy.ibr", run_by("Cy", 20));
    send({.kind = InputEvent::Kind::dropped, .text = (shared / "bo.ibr").string()});
    drop(shared / "cy.ibr");
    drop(shared);
    drop(test::write_zip(folder, "friends.zip", {{"di/bo.ibr", replay::replay_bytes(run_by("Di", 30))}}));
    EXPECT_EQ(files_under(kept).size(), 3U);
    remove_all(shared);

    reload();
    go(to::Board{});
    const board::Standings& standings = test::verified_board(*this).standings();
    EXPECT_EQ(standings.categories.at(0).runs.size(), 3U);
    Diagnostics problems;
    EXPECT_EQ(backup_of(kept.parent_path(), problems).value().find("bo.ibr"), std::string::npos);
    click_through({"Clear", "Remove"});
    test::verified_board(*this);
    EXPECT_TRUE(standings.categories.empty() && files_under(kept).empty());
    EXPECT_TRUE(shows("Race your friends"));
}

TEST_F(BoardInBrowser, WhatIsPastTheLimitIsLeftOutWithAWord) {
    resize_file(folder.write(kept / "ballast.tmp", ""), board::most_bytes_kept - 1);
    post("bo.ibr", run_by("Bo", 10));
    drop(shared);
    EXPECT_TRUE(shows("Some replays were left out"));
    EXPECT_FALSE(exists(kept / "bo.ibr"));
}

TEST_F(BoardPage, OnADesktopAZipOfReplaysIsToBeUnpacked) {
    drop(test::write_zip(folder, "friends.zip", {{"bo.ibr", "Iron"}}));
    EXPECT_TRUE(shows("holds replays. Unpack it"));
}

} // namespace
} // namespace ib::client
