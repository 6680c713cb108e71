#include "records/replay/recorder.hpp"
#include "records/results/scorekeeper.hpp"
#include "support/folders.hpp"
#include "support/full_disk.hpp"

#include <gtest/gtest.h>

namespace ib::results {
namespace {

struct Scoring : testing::Test {
    LoadedLevel level(std::size_t index) { return library.level(own, index, problems).value(); }

    replay::Replay replay_of(const LoadedLevel& loaded,
                             const std::vector<std::string>& drivers = {"player"}) {
        match::Match battle(
            {loaded.rules, loaded.level, loaded.rules->difficulties.front(), {}, 0, drivers.size()});
        replay::Recorder recorder(battle, drivers, first_liveries);
        for (const std::vector fire(drivers.size(), Command{.fire = true});
             battle.outcome() == Outcome::running && battle.ticks() < 600;) {
            battle.tick(fire);
            recorder.add(battle, fire, battle.frame());
        }
        return recorder.replay();
    }

    std::filesystem::path write_campaign() const {
        for (const std::string name : {"a", "b", "c"}) {
            folder.write(name + ".toml", "map = 'P..d'\nmedals = { gold = 5 }");
        }
        return folder.write("campaign.toml",
                            "world = [{ name = 'W', levels = ['a.toml', 'b.toml', 'c.toml'] }]");
    }

    test::ScratchFolder folder;
    Diagnostics problems;
    Library library{folder.path() / "user", test::source_folder() / "data", write_campaign()};
    LoadedCampaign own = library.campaign({}, problems).value();
    LoadedLevel first = level(0);
    career::Career career{library.user_folder};
    replay::ReplayStore replay_store{library.user_folder / "replays"};
    career::Rewards rewards{library.user_folder, career, {}};
    Scorekeeper scorekeeper{career, rewards, replay_store, own.rules,
                            [this](const auto& /*file*/) { return first.level.get(); }};
};

TEST_F(Scoring, AWinCountsAndOpensTheNextLevel) {
    EXPECT_TRUE(scorekeeper.enter_win(level(0), own.campaign, {}, 60).new_best);
    EXPECT_EQ(career::find_record(career.records(), own.campaign.levels[0].record, {})->time, 60);
    EXPECT_EQ(career::next_level(career.progress(), own.campaign), 1U);
}

TEST_F(Scoring, ALevelThatIsStillLockedGetsItsTimeAndOpensNothing) {
    scorekeeper.enter_win(level(2), own.campaign, {}, 60);
    EXPECT_NE(career::find_record(career.records(), own.campaign.levels[2].record, {}), nullptr);
    EXPECT_FALSE(career::is_unlocked(career.progress(), own.campaign, 1));
}

TEST_F(Scoring, AnEditedLevelOfTheGamesOwnGetsAMedalButNoTime) {
    folder.write("a.toml", "map = 'P.d'\nmedals = { gold = 5 }");
    EXPECT_EQ(scorekeeper.counting_of(level(0)), Counting::edited);
    EXPECT_EQ(scorekeeper.enter_win(level(0), own.campaign, {}, 60).medal, career::Medal::gold);
    EXPECT_TRUE(career.records().levels.empty());
}

TEST_F(Scoring, EditedRulesSpoilEvenACustomLevel) {
    LoadedLevel custom =
        library.level(folder.write("user/levels/mine.toml", "map = 'P.d'"), problems).value();
    EXPECT_EQ(scorekeeper.counting_of(custom), Counting::counts);

    Rules edited = *custom.rules;
    edited.sources.front().bytes += "\n";
    custom.rules = std::make_shared<const Rules>(std::move(edited));
    EXPECT_EQ(scorekeeper.counting_of(custom), Counting::edited);
}

TEST_F(Scoring, OnlyAReplayThatCountsBecomesAGhost) {
    const replay::Replay won = replay_of(level(0));
    scorekeeper.keep(won, Counting::test_play);
    EXPECT_TRUE(replay_store.recents().empty());
    scorekeeper.keep(won, Counting::edited);
    EXPECT_EQ(replay_store.recents().size(), 1U);
    EXPECT_TRUE(replay_store.bests().empty());
    scorekeeper.keep(won, Counting::counts);
    EXPECT_EQ(replay_store.bests().size(), 1U);
}

TEST_F(Scoring, TheDebugOverlayIsAnAssist) {
    const match::Setup setup{first.rules, first.level, first.rules->difficulties.front()};
    EXPECT_FALSE(category_of(setup, false).assisted);
    EXPECT_TRUE(category_of(setup, true).assisted);
}

TEST_F(Scoring, ASurvivalRunWithNoScoreIsLeftOut) {
    EXPECT_EQ(scorekeeper.enter_survival_run({.score = 0}), std::nullopt);
    EXPECT_EQ(scorekeeper.enter_survival_run({.score = 10}), 1);
}

struct CoopScoring : Scoring {
    career::Career coop{library.user_folder / "coop", &career};
    Scorekeeper together{coop, rewards, replay_store, own.rules,
                         [this](const auto& /*file*/) { return first.level.get(); }};
    career::Category two{.players = 2};
};

TEST_F(CoopScoring, AWinOpensTheNextLevelForCoopAloneAndIsKeptBySeatsAndBots) {
    EXPECT_TRUE(together.enter_win(level(0), own.campaign, two, 60).new_best);
    EXPECT_FALSE(together.enter_win(level(0), own.campaign, {.players = 3}, 90).previous_best);
    EXPECT_FALSE(together.enter_win(level(0), own.campaign, {.players = 2, .bots = 1}, 90).previous_best);
    const career::Career reopened(library.user_folder / "coop", &career);
    EXPECT_EQ(reopened.records().levels.size(), 3U);
    EXPECT_EQ(career::find_record(reopened.records(), own.campaign.levels[0].record, two)->time, 60);
    EXPECT_TRUE(reopened.has_opened(own.campaign, 1));
    EXPECT_FALSE(career.has_opened(own.campaign, 1));
    EXPECT_TRUE(career.records().levels.empty());
}

TEST_F(CoopScoring, WhatTheHostHasOpenedIsOpenButFriendsBeginAtTheStart) {
    EXPECT_FALSE(coop.has_opened(own.campaign, 2));
    career.pass_campaign_level(own.campaign.levels[1]);
    EXPECT_TRUE(coop.has_opened(own.campaign, 2));
    EXPECT_EQ(career::next_level(coop.progress(), own.campaign), 0U);
}

TEST_F(CoopScoring, BotsAloneEarnNothing) {
    two.bots = 2;
    together.enter_win(level(0), own.campaign, two, 60);
    together.keep(replay_of(level(0), {"expert bot", "expert bot", "novice bot"}), Counting::counts);
    EXPECT_EQ(together.enter_survival_run({.score = 10, .category = two}), std::nullopt);
    EXPECT_FALSE(exists(library.user_folder / "coop"));
    EXPECT_TRUE(replay_store.bests().empty());
}

TEST_F(CoopScoring, NoReplayOfItBecomesALonePlayersGhost) {
    const replay::Replay alone = replay_of(level(0));
    together.keep(alone, Counting::counts);
    together.keep(replay_of(level(0), {"player", "player", "novice bot"}), Counting::counts);
    EXPECT_EQ(replay_store.bests().size(), 1U);
    EXPECT_FALSE(replay_store.best_like(alone));
}

TEST_F(Scoring, AReplayThatCouldNotBeWrittenFollowsTheNextThatCan) {
    const replay::Replay won = replay_of(level(0));
    {
        const test::FullDisk full;
        EXPECT_TRUE(scorekeeper.keep(won, Counting::counts).has_errors());
        EXPECT_TRUE(scorekeeper.keep_as(folder.path() / "run.ibr", won).has_errors());
    }
    EXPECT_FALSE(scorekeeper.keep(won, Counting::edited).has_errors());
    EXPECT_EQ(replay_store.bests().size(), 1U);
    EXPECT_EQ(replay_store.recents().size(), 1U);
    EXPECT_TRUE(exists(folder.path() / "run.ibr"));
}

} // namespace
} // namespace ib::results
