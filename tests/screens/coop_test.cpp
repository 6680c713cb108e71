#include "client/screens/campaign/ending_screen.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/join/join_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "party_of.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Coop : testing::Test, test::Sitting {
    LiveBattle& battle() const { return dynamic_cast<BattleMode&>(*app().screens.top()).battle(); }
    /// The first seat sits still, and the bot does the work.
    void let_bot_win() {
        frame();
        LiveBattle& live = battle();
        for (Ticks left = to_ticks(30); left > 0 && live.match().outcome() == Outcome::running; --left) {
            live.step();
        }
        wait(2.5F);
        ASSERT_TRUE(shows("Victory"));
    }
    std::string saved(const std::string& file) const {
        return test::contents_of(folder.path() / "user" / file);
    }
};

TEST_F(Coop, ItsCardLeadsThroughTheSeatsToItsOwnPageAndThePartyEndsOnTheWayBack) {
    click_through({"Battles", "Co-op"});
    ASSERT_NE(on<JoinScreen>(), nullptr);
    click_through({"Add a bot", "Press to join", "Start"});
    ASSERT_TRUE(shows("Co-op keeps its own progress"));
    EXPECT_TRUE(shows("Survival") && shows("Custom"));
    EXPECT_FALSE(shows("Speedrun") || shows("Trick shots"));
    click("Back");
    click("Back");
    EXPECT_FALSE(user().together());
}

TEST_F(Coop, AWholeCampaignLeavesOnePlayersSavesAsTheyWere) {
    test::seat_party(*this, 2);
    const std::string before = saved("progress.toml");
    go(to::Map{});
    click("1-1");
    for (const std::string_view way_on : {"result.next", "result.onward", "result.next", "result.ending"}) {
        ASSERT_EQ(battle().frame().cockpits.size(), 2U);
        let_bot_win();
        EXPECT_TRUE(shows("1P + bot") && shows("Moral support"));
        click(data().words(way_on));
        if (way_on == "result.onward") {
            wait(1);
            tap({"Return"});
        }
    }
    EXPECT_NE(on<EndingScreen>(), nullptr);
    EXPECT_TRUE(shows("4 / 4"));
    EXPECT_EQ(saved("progress.toml"), before);
    EXPECT_EQ(saved("records.toml") + saved("earned.toml") + saved("splits.toml"), "");

    relaunch();
    EXPECT_FALSE(career::next_level(app().coop_career.progress(), data().campaign));
    go(to::Continue{});
    EXPECT_EQ(battle().match().setup().level->name, "Level a");
    EXPECT_EQ(battle().frame().cockpits.size(), 1U);
    EXPECT_FALSE(app().replay_store.best_like(battle().replay()));
}

TEST_F(Coop, ThoseWhoJoinAtAResultAreInTheNextBattleAndTheLastOneLeftEarnsNoStar) {
    test::seat_party(*this, 2);
    go(to::CampaignLevel{0});
    let_bot_win();
    test::seat_party(*this, 3);
    click("Retry");
    EXPECT_EQ(battle().frame().cockpits.size(), 3U);
    let_bot_win();
    test::seat_party(*this, 1);
    click(data().words("result.next"));
    ASSERT_EQ(battle().frame().cockpits.size(), 1U);
    battle().step({.fire = true});
    let_bot_win();
    EXPECT_EQ(app().rewards.stars(), 0);
    EXPECT_EQ(app().coop_career.records().levels.size(), 3U);
}

TEST_F(Coop, ModesForOneNeverGetTheParty) {
    folder.write("user/levels/a.toml", "map = 'P..d'\n[puzzle]\npar = 1");
    folder.write("user/levels/b.toml", test::one_drone);
    const auto list =
        folder.write("user/levels/mixed.toml", "world = [{name = 'W', levels = ['a.toml', 'b.toml']}]");
    test::seat_party(*this, 2);
    go(to::RangeDrive{});
    EXPECT_EQ(battle().frame().cockpits.size(), 1U);
    go(to::SpeedrunChoice{});
    frame();
    tap({"Return"});
    EXPECT_EQ(battle().frame().cockpits.size(), 1U);

    go(to::Map{list});
    wait(0.5F);
    EXPECT_FALSE(shows("Speedrun"));
    click("1-1");
    EXPECT_FALSE(battle().match().setup().level->puzzle);
    EXPECT_EQ(battle().frame().cockpits.size(), 2U);
    EXPECT_TRUE(app().coop_career.has_opened(data().campaign, 1));
}

TEST_F(Coop, AnyPlayerWhoseLockFindsNothingIsToldToDriveCloser) {
    test::seat_party(*this, 2, 1);
    go(to::LevelFile{folder.write("far.toml", "map = '#..P.." + std::string(22, '~') + "d#'")});
    wait(0.2F);
    EXPECT_FALSE(shows("Drive closer"));
    test::tap_on_pad(*this, 0, "pad_right_bumper");
    EXPECT_TRUE(shows("Drive closer"));
}

TEST_F(Coop, ItsReplayIsListedAndWatchedWithEverySeat) {
    test::seat_party(*this, 3);
    go(to::CampaignLevel{0});
    let_bot_win();
    relaunch();
    go(to::ReplayList{});
    tap({"Tab"});
    EXPECT_TRUE(shows("1P + 2 bots"));
    click("Co-op  ·  Level a");
    ASSERT_NE(on<ViewerScreen>(), nullptr);
    EXPECT_EQ(on<ViewerScreen>()->frame().cockpits.size(), 3U);
    EXPECT_FALSE(shows(data().words("replay.race")));
}

TEST_F(Coop, InSurvivalEachTakesTheirOwnCardWithTheirOwnDevice) {
    test::seat_party(*this, 3, 1);
    SurvivalScreen& run = test::let_bot_win_first_wave(*this);
    ASSERT_NE(on<PartyUpgradeScreen>(), nullptr);
    const Standing dealt = run.standing();
    test::tap_on_pad(*this, 0, "pad_right");
    test::tap_on_pad(*this, 0, "pad_a");
    EXPECT_EQ(run.standing().upgrades_of(1).at(0).name, dealt.offer_to(1).at(2).name);
    EXPECT_EQ(run.standing().upgrades_of(2).size(), 1U);
    EXPECT_TRUE(run.standing().upgrades_of(0).empty());
    tap({"Left", "Return"});
    EXPECT_EQ(run.standing().upgrades_of(0).at(0).name, dealt.offer_to(0).at(0).name);
    wait(1);
    EXPECT_TRUE(run.on_top());
    run.restart();
    EXPECT_EQ(app().coop_career.survival_table({.players = 3, .bots = 1}).size(), 1U);
    EXPECT_TRUE(app().career.records().survival.empty());
}

TEST_F(Coop, OnePlayerAloneGetsThePartyPastItsCardsButNotWhilePaused) {
    test::seat_party(*this, 3, 1);
    SurvivalScreen& run = test::let_bot_win_first_wave(*this);
    const auto pass = [&](int seconds) {
        for (int half = 0; half < 2 * seconds; ++half) {
            frame(0.5F);
        }
    };
    tap({"2", "Escape"});
    pass(17);
    EXPECT_TRUE(run.standing().choosing());
    tap({"Escape"});
    pass(17);
    EXPECT_EQ(run.standing().upgrades_of(1).size(), 1U);
    EXPECT_TRUE(run.on_top());
}

} // namespace
} // namespace ib::client
