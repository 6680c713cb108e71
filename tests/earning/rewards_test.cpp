#include "content/levels/read_level.hpp"
#include "records/results/earnings.hpp"
#include "support/folders.hpp"
#include "support/full_disk.hpp"
#include "support/scenario.hpp"

#include <gtest/gtest.h>

namespace ib::results {
namespace {

using career::Figure;
using career::Medal;
using career::Prize;

constexpr std::string_view small_track = R"(
prize = [{ stars = 4, modifier = "ice" }, { stars = 2, hull = "hare" }, { stars = 9, trail = "red", colours = ["#ff0000"] }]
)";

constexpr std::string_view small_feats = R"(
first_shot = { once = { did = "fire" } }
tidy = { level = "c/a.toml", never = { did = "fire", count = 2 } }
tough = { level = "c/b.toml", difficulty = "hard" }
veteran = { campaign = "c", difficulty = "hard" }
gilded = { campaign = "c", medal = "gold" }
hasty = { hull = "hare" }
skater = { modifier = "ice" }
lasting = { wave = 5 }
)";

constexpr std::string_view small_level = R"(
map = 'P...d'
medals = { gold = 1, bronze = 3 }
challenge = [{ text = "A", never = { did = "fire", count = 2 } }, { text = "B", once = { did = "kill", with = "shell" } }]
)";

struct Rewarding : testing::Test {
    using Names = std::vector<std::string>;

    Rewarding() { reopen(); }

    void reopen() {
        rewards = std::make_unique<career::Rewards>(
            folder.path(), career,
            career::Offering{
                career::parse_track({"track", std::string(small_track)}, *rules, problems).value(),
                career::parse_feats({"feats", std::string(small_feats)}, *rules, problems).value(),
                {"c/a.toml", "c/b.toml"},
                {"easy", "normal", "hard", "brutal"}});
    }

    /// Waits that long, and then shoots the drone.
    Payout win(const std::string& level = "c/a.toml", Seconds dawdle = 0) {
        setup.difficulty =
            difficulty == "custom" ? Difficulty{"normal"} : *find_named(rules->difficulties, difficulty);
        match::Match battle(setup);
        Earnings earnings(*rewards, {mode, level, official}, setup, settings);
        while (battle.outcome() == Outcome::running && battle.ticks() < 600) {
            battle.tick(Command{.fire = battle.ticks() == to_ticks(dawdle)});
            earnings.advance(battle, overlay);
        }
        EXPECT_EQ(battle.outcome(), Outcome::won);
        earnings.settle(battle);
        earnings.settle(battle);
        return earnings.payout();
    }

    Names feats() const {
        Names names;
        for (const career::FeatKind& feat : rewards->feats()) {
            if (rewards->has_feat(feat.name)) {
                names.push_back(feat.name);
            }
        }
        return names;
    }

    test::ScratchFolder folder;
    Diagnostics problems;
    std::shared_ptr<const Rules> rules = std::make_shared<const Rules>(test::shipped_rules());
    match::Setup setup{
        rules, std::make_shared<const Level>(parse_level(small_level, "a", *rules, problems).value())};
    career::Career career{folder.path()};
    career::Settings settings;
    std::unique_ptr<career::Rewards> rewards;
    std::string difficulty = "normal";
    career::Mode mode = career::Mode::campaign;
    bool official = true;
    bool overlay = false;
};

TEST_F(Rewarding, AWinPaysItsStarsOnceAndTheyAreSaved) {
    const Payout first = win();
    EXPECT_EQ(first.stars_before, 0);
    EXPECT_EQ(first.stars_after, 3);
    EXPECT_EQ(first.feats, (Names{"first_shot", "tidy"}));
    reopen();
    const Payout again = win();
    EXPECT_EQ(again.stars_before, 3);
    EXPECT_EQ(again.stars_after, 3);
    EXPECT_EQ(again.feats, Names{});
    EXPECT_EQ(rewards->figures()[Figure::wins], 2);
    EXPECT_EQ(rewards->figures()[Figure::kills], 2);
    EXPECT_EQ(rewards->figures()[Figure::most_at_once], 1);
}

TEST_F(Rewarding, ARunTooSlowForAMedalStillEarnsItsChallenges) {
    const Payout payout = win("c/a.toml", 4);
    EXPECT_EQ(payout.after.medal, Medal::none);
    EXPECT_EQ(payout.stars_after, 2);
}

TEST_F(Rewarding, StarsOpenTheTrackAndEachPrizeIsAnnouncedOnce) {
    EXPECT_FALSE(rewards->is_open(Prize::Kind::hull, "hare", settings));
    EXPECT_TRUE(rewards->is_open(Prize::Kind::hull, "standard", settings));
    win();
    EXPECT_TRUE(rewards->is_open(Prize::Kind::hull, "hare", settings));
    EXPECT_EQ(rewards->next_prize()->name, "ice");
    ASSERT_EQ(rewards->unannounced().size(), 1U);
    rewards->mark_announced(rewards->unannounced());
    reopen();
    EXPECT_TRUE(rewards->unannounced().empty());

    settings.open_everything = true;
    EXPECT_TRUE(rewards->is_open(Prize::Kind::trail, "red", settings));
    EXPECT_TRUE(rewards->unannounced().empty());
}

TEST_F(Rewarding, APuzzleAtParIsAStar) {
    career.enter_puzzle({"puzzles/a.toml", 1, true});
    career.enter_puzzle({"puzzles/b.toml", 3, false});
    EXPECT_EQ(rewards->stars(), 1);
}

TEST_F(Rewarding, WhatIsNotOfficialEarnsNothing) {
    official = false;
    EXPECT_EQ(win().bar, Bar::unofficial);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "earned.toml"));
}

TEST_F(Rewarding, AHullThatIsNotOpenEarnsNothingThenOrLater) {
    setup.loadout.hull = "hare";
    EXPECT_EQ(win().bar, Bar::unearned);
    career.enter_time("c/a.toml@1", {"normal", false, setup.loadout}, 30, setup.level->medals);
    reopen();
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "earned.toml"));

    settings.open_everything = true;
    EXPECT_EQ(win().stars_after, 3);
    EXPECT_TRUE(rewards->has_feat("hasty"));
}

TEST_F(Rewarding, ModifiersEarnOnlyTheFeatsThatAskForThem) {
    settings.open_everything = true;
    setup.loadout.set("ice", true);
    EXPECT_EQ(win().stars_after, 0);
    EXPECT_EQ(feats(), Names{"skater"});
}

TEST_F(Rewarding, HelpThatTakesTheDangerAwayEarnsOnlyTheMedal) {
    setup.assists.invulnerable = true;
    EXPECT_EQ(win().stars_after, 1);
    setup.assists = {.endless_missiles = true};
    EXPECT_EQ(win().stars_after, 1);
    setup.assists = {};
    overlay = true;
    EXPECT_EQ(win().stars_after, 1);
    EXPECT_EQ(feats(), Names{});
}

TEST_F(Rewarding, ASlowerGameEarnsStarsButNoFeatOfADifficulty) {
    setup.assists.game_speed = 0.5F;
    difficulty = "hard";
    EXPECT_EQ(win("c/b.toml").stars_after, 3);
    EXPECT_EQ(feats(), Names{"first_shot"});
}

TEST_F(Rewarding, ACustomDifficultyEarnsStarsButNoFeats) {
    difficulty = "custom";
    EXPECT_EQ(win().stars_after, 3);
    EXPECT_EQ(feats(), Names{});
}

TEST_F(Rewarding, ASpeedrunEarnsFeatsAndFiguresButNoStars) {
    mode = career::Mode::speedrun;
    EXPECT_EQ(win("").stars_after, 0);
    EXPECT_EQ(feats(), Names{"first_shot"});
    EXPECT_EQ(rewards->figures()[Figure::battles], 1);
}

TEST_F(Rewarding, AFeatOfADifficultyIsRefusedOnAnEasierOneAndGivenOnAHarder) {
    win("c/b.toml");
    EXPECT_FALSE(rewards->has_feat("tough"));
    difficulty = "brutal";
    win("c/b.toml");
    EXPECT_TRUE(rewards->has_feat("tough"));
}

TEST_F(Rewarding, ACampaignsFeatIsRefusedAfterASwitchUntilThatLevelIsWonAgain) {
    difficulty = "easy";
    win("c/a.toml");
    difficulty = "hard";
    win("c/b.toml");
    EXPECT_FALSE(rewards->has_feat("veteran"));
    EXPECT_EQ(win("c/a.toml").feats, Names{"veteran"});
}

TEST_F(Rewarding, AnOlderSaveGetsAtOnceWhatItsRecordsProveAndNoMore) {
    career.enter_time("c/a.toml", {"brutal"}, 30, setup.level->medals);
    career.enter_time("c/b.toml@0123456789abcdef", {"hard"}, 100, setup.level->medals);
    career.enter_time("c/b.toml@0123456789abcdef", {"hard", true}, 30, setup.level->medals);
    career.enter_time("custom/levels/a.toml@1", {"hard"}, 30, setup.level->medals);
    career.enter_survival_run({.score = 900, .wave = 6});
    reopen();
    EXPECT_EQ(rewards->stars(), 2);
    EXPECT_EQ(feats(), (Names{"tough", "veteran", "lasting"}));
    EXPECT_EQ(rewards->unannounced().size(), 1U);
}

TEST_F(Rewarding, AFeatOfAMomentIsKeptWhenTheBattleIsGivenUp) {
    setup.difficulty = rules->difficulties.front();
    match::Match battle(setup);
    Earnings earnings(*rewards, {mode, "c/a.toml"}, setup, settings);
    battle.tick(Command{.fire = true});
    EXPECT_EQ(earnings.advance(battle, false), Names{"first_shot"});
    earnings.settle(battle);
    reopen();
    EXPECT_EQ(feats(), Names{"first_shot"});
    EXPECT_EQ(rewards->stars(), 0);
    EXPECT_EQ(rewards->figures()[Figure::wins], 0);
}

TEST_F(Rewarding, WhatAFullDiskRefusesIsSavedLaterAndCountedOnce) {
    win();
    {
        const test::FullDisk full;
        win("c/b.toml");
    }
    EXPECT_FALSE(rewards->take_notices().empty());
    rewards->retry();
    reopen();
    EXPECT_EQ(rewards->stars(), 6);
    EXPECT_EQ(rewards->figures()[Figure::battles], 2);
}

TEST_F(Rewarding, ADamagedFileLosesNothing) {
    win();
    folder.write("earned.toml", "[figures]\nkills = 'many'\n[[awards]\n");
    reopen();
    EXPECT_EQ(rewards->stars(), 3);
    EXPECT_EQ(feats(), (Names{"first_shot", "tidy"}));
}

TEST_F(Rewarding, MistakesInTheTrackAndTheFeatsAreExplained) {
    career::parse_track({"t", "prize = [{ stars = 1, hull = 'haer' }, { stars = 2 }, { stars = 3, trail = "
                              "'a', colours = ['red'] },"
                              "{ stars = 4, modifier = 'ice' }, { stars = 5, modifier = 'ice' }]"},
                        *rules, problems);
    career::parse_feats({"f", "a = { campaign = 'c', hull = 'hare' }\nb = { once = { destroyed = 'x' } }"},
                        *rules, problems);
    for (const char* message : {"did you mean 'hare'", "opens nothing", "'colours'", "on the track already",
                                "cannot go with 'campaign'", "unknown key 'destroyed'"}) {
        EXPECT_NE(problems.text().find(message), std::string::npos) << message << problems.text();
    }
}

} // namespace
} // namespace ib::results
