#include "base/core/folders.hpp"
#include "records/board/ranking.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "rules/survival/run.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::board {
namespace {

using replay::Replay;

constexpr std::string_view board_duel = "name = 'Duel'\nmap = 'P..d'\n";
constexpr std::string_view board_second = "name = 'Second'\nmap = 'P...d'\n";

struct BoardOfFiles : testing::Test {
    BoardOfFiles() {
        folder.write("levels/duel.toml", board_duel);
        folder.write("levels/second.toml", board_second);
        library.own_campaign = folder.write(
            "levels/campaign.toml", "[[world]]\nname = 'Dry'\nlevels = ['duel.toml', 'second.toml']\n");
        shipped.emplace(library);
    }

    match::Setup setup_on(std::string_view level = board_duel, const std::string& file = "duel.toml") const {
        Diagnostics problems;
        return {rules, std::make_shared<const Level>(parse_level(level, file, *rules, problems).value()),
                *find_named(rules->difficulties, "normal")};
    }

    /// It waits that long, and then fires straight ahead.
    static Replay run_of(const match::Setup& setup, Ticks delay, const std::string& player = "Ada",
                         Ticks most = 200) {
        match::Match match(setup);
        replay::Recorder recorder(match, "player");
        while (match.outcome() == Outcome::running && match.ticks() < most) {
            const std::vector commands(setup.seats,
                                       test::aimed_at({9, 0.5F}, {.fire = match.ticks() >= delay}));
            match.tick(commands);
            recorder.add(match, commands, match.frame());
        }
        Replay run = recorder.replay();
        run.testimony = replay::Testimony{player, "2026-12-25"};
        return run;
    }

    void post(const std::string& name, const Replay& run) const {
        folder.write("board/" + name, replay::replay_bytes(run));
    }

    Standings finish(Survey& survey) {
        while (survey.busy()) {
            survey.step();
        }
        examined = survey.examined();
        return rank(survey.findings(), *shipped);
    }

    Standings open() {
        VerdictCache cache(library.user_folder);
        Survey survey({folder.path() / "board"}, cache);
        return finish(survey);
    }

    test::ScratchFolder folder;
    Library library{folder.path() / "user", test::source_folder() / "data"};
    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>(test::shipped_rules());
    std::optional<Shipped> shipped;
    int examined = 0;
};

TEST_F(BoardOfFiles, TheFastestIsFirstEqualsShareARankAndACopyCountsOnce) {
    post("a.ibr", run_of(setup_on(), 30, "Cy"));
    post("b.ibr", run_of(setup_on(), 10, "Bo"));
    post("deep/down/c.IBR", run_of(setup_on(), 10, "Ada"));
    post("renamed.bin", run_of(setup_on(), 10, "Bo"));
    post("still-coming.ibr.part", run_of(setup_on(), 0, "Di"));
    folder.write("board/notes.txt", "Good luck");
    const Standings standings = open();
    ASSERT_EQ(standings.categories.size(), 1U);
    EXPECT_TRUE(standings.refused.empty());
    const Category& category = standings.categories[0];
    std::string order;
    for (const board::Run& run : category.runs) {
        order += std::to_string(run.rank) + run.summary->player + std::to_string(run.copies.size()) + " ";
    }
    EXPECT_EQ(order, "1Bo1 1Ada0 3Cy0 ");
    ASSERT_NE(category.course, nullptr);
    EXPECT_EQ(category.course->number, "1-1");
    EXPECT_TRUE(category.own_rules);
    EXPECT_EQ(examined, 3) << "the copy is not verified again";
}

TEST_F(BoardOfFiles, WhateverCouldMakeARunEasierMakesACategory) {
    std::vector<match::Setup> setups(12, setup_on());
    setups[1].difficulty = *find_named(rules->difficulties, "easy");
    setups[2].difficulty.enemy_speed = 0.5F; // under the name of normal
    setups[3].difficulty.enemy_speed = 0.6F;
    setups[4].loadout.hull = "rhino";
    setups[5].loadout.modifiers = {"ice"};
    setups[6].assists.game_speed = 0.5F;
    setups[7].assists.invulnerable = true;
    setups[8].rules_version = 1;
    setups[9] = setup_on("name = 'Duel'\nmap = 'P.d.'\n");
    setups[10] = setup_on("name = 'Duel'\nmap = 'P.d..'\n", "mine.toml");
    setups[11].seed = 7; // which does not
    std::vector<Replay> runs;
    runs.reserve(setups.size());
    for (const match::Setup& setup : setups) {
        runs.push_back(run_of(setup, 0));
    }
    runs.resize(runs.size() + 4, runs.front());
    runs[12].drivers = {replay::bot_driver("expert")};
    runs[13].drivers = {"script"};
    runs[14].inspected = true;
    runs[15].rule_files.front().bytes += "\n# changed\n";
    for (std::size_t index = 0; index < runs.size(); ++index) {
        post(std::to_string(index) + ".ibr", runs[index]);
    }
    const Standings standings = open();
    EXPECT_TRUE(standings.refused.empty());
    ASSERT_EQ(standings.categories.size(), runs.size() - 1);
    EXPECT_EQ(standings.categories.front().runs.size(), 2U);
    EXPECT_EQ(std::ranges::count(standings.categories, Origin::edited, &Category::origin), 1);
    EXPECT_EQ(std::ranges::count(standings.categories, Origin::custom, &Category::origin), 1);
    EXPECT_EQ(std::ranges::count(standings.categories, false, &Category::own_rules), 2);
    const auto is_marked = [](std::string Marks::* mark) {
        return [mark](const Category& category) { return !(category.marks.*mark).empty(); };
    };
    EXPECT_EQ(std::ranges::count_if(standings.categories, is_marked(&Marks::level)), 0)
        << "edited, and custom";
    EXPECT_EQ(std::ranges::count_if(standings.categories, is_marked(&Marks::rules)), 2);
    EXPECT_EQ(std::ranges::count_if(standings.categories, is_marked(&Marks::difficulty)), 2);
    const Category& last_on_the_level = standings.categories.end()[-3];
    EXPECT_NE(last_on_the_level.course, nullptr);
    EXPECT_EQ(last_on_the_level.terms->seats_of(Driver::player), 0);
}

TEST_F(BoardOfFiles, ALevelsCategoriesLieTogetherWithItsPackAndShareAnyMark) {
    Replay mine = run_of(setup_on("name = 'Mine'\nmap = 'P.d'\n", "mine.toml"), 0);
    Replay bots = mine;
    bots.drivers = {replay::bot_driver("expert")};
    post("bots.ibr", bots);
    mine.battles[0].level_id = "custom/mods/Salt Saga 1.0.zip/saga/mine.toml";
    post("mine.ibr", mine);
    Replay scripted = run_of(setup_on(), 0);
    scripted.drivers = {"script"};
    post("scripted.ibr", scripted);
    const auto listing = [&] {
        std::vector<std::string> lines;
        for (const Category& category : open().categories) {
            lines.push_back(category.runs[0].file.stem().string() + "/" + category.pack +
                            category.marks.level);
        }
        return lines;
    };
    EXPECT_EQ(listing(), (std::vector<std::string>{"scripted/", "mine/Salt Saga", "bots/Salt Saga"}));

    Replay newer = run_of(setup_on("name = 'Mine'\nmap = 'P.d.'\n", "mine.toml"), 0);
    newer.battles[0].level_id = "custom/levels/Salt Saga/mine.toml";
    post("next.ibr", newer);
    const Standings standings = open();
    ASSERT_EQ(standings.categories.size(), 4U);
    EXPECT_EQ(standings.categories[0].marks.level, "");
    EXPECT_EQ(standings.categories[1].marks.level.size(), 6U);
    EXPECT_EQ(standings.categories[2].marks.level, standings.categories[1].marks.level);
    EXPECT_NE(standings.categories[3].marks.level, standings.categories[1].marks.level);
}

TEST_F(BoardOfFiles, EachBadFileIsRefusedForItsOwnReason) {
    const Replay good = run_of(setup_on(), 10);
    const auto forge = [&](const std::string& name, const std::function<void(Replay&)>& change) {
        Replay forged = good;
        change(forged);
        post(name + ".ibr", forged);
    };
    forge("differs", [](Replay& run) { run.battles[0].commands[4].fire = true; });
    forge("unrunnable", [](Replay& run) { run.battles[0].level.bytes = "map = 3"; });
    forge("lost", [](Replay& run) { run.battles[0].outcome = Outcome::lost; });
    forge("versus", [](Replay& run) { run.scope = replay::Scope::versus; });
    forge("unfinished_world", [](Replay& run) { run.scope = replay::Scope::world; });
    forge("false_picture", [&](Replay& run) {
        run.battles[0].track = run_of(setup_on(board_second), 999, "", good.ticks()).battles[0].track;
    });
    forge("newer", [](Replay& run) {
        run.rules_version = sim::rules_version + 1;
        run.battles[0].final_hash = 0;
    });
    Replay unfinished = run_of(setup_on(), 999, "", 5);
    post("unfinished.ibr", unfinished);
    unfinished.battles[0].outcome = Outcome::won;
    post("differs_from_its_claim.ibr", unfinished);
    folder.write("board/damaged.ibr", replay::replay_bytes(good).substr(0, 500));
    folder.write("board/damaged_empty.ibr", "");
    folder.write("board/no_replay.ibr", "Hello");

    const Standings standings = open();
    EXPECT_TRUE(standings.categories.empty());
    EXPECT_EQ(standings.refused.size(), 12U);
    for (const auto& [file, why] : standings.refused) {
        EXPECT_TRUE(file.stem().string().starts_with(name_of(why.kind))) << file << ": " << name_of(why.kind);
        EXPECT_TRUE(file.stem() != "differs" || why.tick == 5) << why.tick;
    }
}

TEST_F(BoardOfFiles, ARunOfAWorldCountsItsFailedTries) {
    Replay run = run_of(setup_on(), 999, "Ada", 7);
    append(run, run_of(setup_on(), 0));
    append(run, run_of(setup_on(board_second, "second.toml"), 0));
    run.scope = replay::Scope::world;
    post("world.ibr", run);
    const Category category = open().categories.at(0);
    ASSERT_NE(category.course, nullptr);
    EXPECT_EQ(category.course->title, "Dry");
    EXPECT_EQ(category.runs.at(0).summary->ticks, run.ticks());
}

TEST_F(BoardOfFiles, SurvivalGoesByScoreWithinOneSeed) {
    std::vector<Finding> findings;
    for (const auto& [seed, score, ticks] : {std::array{1, 50, 100}, {1, 90, 900}, {2, 70, 100}}) {
        const Summary run{.scope = replay::Scope::survival,
                          .ticks = ticks,
                          .seed = static_cast<std::uint64_t>(seed),
                          .levels = {{"waves.toml", "other"}},
                          .battles = std::to_string(score),
                          .score = score};
        findings.push_back({"run.ibr", std::make_shared<const Verdict>(run)});
    }
    Diagnostics problems;
    const auto plan = std::make_shared<const survival::Plan>(
        survival::parse_plan(library.data_file("survival.toml", problems).value(), *rules, problems).value());
    post("real.ibr", run_of(survival::run_setup(setup_on(), plan), 0, "Ada", 5));
    EXPECT_NE(open().categories.at(0).course, nullptr) << "though it was given up";

    const Standings standings = rank(findings, *shipped);
    ASSERT_EQ(standings.categories.size(), 2U);
    EXPECT_EQ(standings.categories[0].runs.at(0).summary->score, 90);
    EXPECT_EQ(standings.categories[0].runs.at(1).summary->score, 50);
}

TEST_F(BoardOfFiles, AFileIsVerifiedOnceUntilItsBytesChange) {
    Replay run = run_of(setup_on(), 10);
    run.testimony->pauses = {{3, replay::RealTime(1500)}};
    run.testimony->period = replay::Period{.end = replay::RealTime(2000)};
    post("a.ibr", run);
    open();
    std::filesystem::rename(folder.path() / "board/a.ibr", folder.path() / "board/b.ibr");
    const Summary kept = *open().categories.at(0).runs.at(0).summary;
    EXPECT_EQ(examined, 0);
    EXPECT_EQ(kept.player, "Ada");
    EXPECT_EQ(kept.pauses, 1);
    EXPECT_EQ(kept.real_time, replay::RealTime(2000));
    EXPECT_EQ(entries_in(folder.path() / "board").size(), 1U) << "nothing is written among the replays";

    folder.write("levels/duel.toml", "name = 'Duel'\nmap = 'P....d'\n");
    shipped.emplace(library);
    EXPECT_EQ(open().categories.at(0).origin, Origin::edited) << "the game's own level has changed";

    run.battles[0].commands[4].fire = true;
    post("b.ibr", run);
    EXPECT_EQ(open().refused.size(), 1U);

    const std::string cache = test::contents_of(folder.path() / "user/.board-verdicts");
    folder.write("user/.board-verdicts", cache.substr(0, cache.size() - 1));
    EXPECT_EQ(open().refused.size(), 1U);
    EXPECT_EQ(examined, 1) << "a damaged cache is not believed";
}

TEST_F(BoardOfFiles, AHalfCopiedFileIsTriedAgainAndARemovedOneGoes) {
    const std::string bytes = replay::replay_bytes(run_of(setup_on(), 10));
    const std::filesystem::path file = folder.write("board/a.ibr", bytes.substr(0, bytes.size() / 2));
    VerdictCache cache(library.user_folder);
    Survey survey({folder.path() / "board"}, cache);
    EXPECT_EQ(finish(survey).refused.size(), 1U);
    folder.write("board/a.ibr", bytes);
    survey.look_again();
    EXPECT_EQ(finish(survey).categories.size(), 1U);

    const int revision = survey.revision();
    survey.look_again();
    finish(survey);
    EXPECT_EQ(survey.revision(), revision);
    std::filesystem::remove(file);
    survey.look_again();
    EXPECT_TRUE(finish(survey).categories.empty());
    EXPECT_NE(survey.revision(), revision);
}

TEST_F(BoardOfFiles, ALongReplayIsVerifiedAFewTicksAtATime) {
    Examination examination(replay::replay_bytes(run_of(setup_on(), 600, "Ada", 700)));
    int steps = 1;
    while (!examination.step()) {
        ++steps;
    }
    EXPECT_GE(steps, 60);
}

TEST_F(BoardOfFiles, SigningAnOldReplayDoesNotClaimThatItHadNoPauses) {
    Replay run = run_of(setup_on(), 0);
    sign(run, "Bo");
    EXPECT_EQ(summary_of(run).player, "Ada");
    EXPECT_EQ(summary_of(run).pauses, 0);
    run.testimony.reset();
    sign(run, "Bo");
    EXPECT_EQ(summary_of(run).player, "Bo");
    EXPECT_EQ(summary_of(run).pauses, std::nullopt);
}

} // namespace
} // namespace ib::board
