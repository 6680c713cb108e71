#include "client/panels/seat_badges.hpp"
#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/speedrun/speedrun_result_screen.hpp"
#include "client/screens/survival/survival_screen.hpp"
#include "props.hpp"
#include "screens/party_of.hpp"

namespace ib::client {
namespace {

using BattleTour = test::Tour;

TEST_F(BattleTour, Battle) {
    app.user.settings.assists.invulnerable = true;
    BattleMode& battle = sitting.play(test::crowded_hud);
    sitting.push("D");
    sitting.wait(1);
    sitting.release("D");
    for (int tries = 0; tries < 40 && battle.battle().frame().cockpits.front().threats.empty(); ++tries) {
        sitting.wait(0.1F);
        expect_it_fits("hud");
    }
    look_at("hud", 0);
    sitting.tap({"R"});
    expect_it_fits("restart");
    sitting.tap({"Escape"});
    look_at("pause");
    sitting.tap({"pad_down"});
    look_at("pause_pad");
}

TEST_F(BattleTour, LockAdvice) {
    sitting.play("map = '##P" + std::string(22, '~') + "d##'");
    sitting.tap({"Q"});
    look_at("drive_closer", 0.3F);
}

TEST_F(BattleTour, PauseListsTheChallengesInFull) {
    const std::string longest = "Bend out of the dark into 5 of the gate's guards";
    BattleMode& mode = sitting.go<BattleMode>(to::CampaignLevel{0});
    sitting.frame();
    BattlePicture& picture = mode.battle().picture();
    picture.captions.prospects.challenges = {{longest},
                                             {"Destroy 2 guns with the barrels that ride along"},
                                             {"Thread 2 kills through narrow gaps, by night", true}};
    picture.captions.prospects.catch_phrase = "stars.both_assists";
    Frame frame = picture.frame();
    frame.challenges = {{.done = 2, .total = 5}, {ChallengeState::Status::failed}, {.done = 1, .total = 2}};
    picture.advance(frame);
    sitting.tap({"Escape"});
    look_at("pause_challenges", 0.3F);
    EXPECT_TRUE(std::ranges::any_of(sitting.runner().transcript(), [&](const ui::DrawnText& line) {
        return line.text == longest && !line.is_cut;
    }));
    EXPECT_FALSE(sitting.shows("[Shift]"));
    sitting.tap({"E"});
    look_at("pause_controls", 0.3F);
    EXPECT_TRUE(sitting.shows("[Shift]"));
}

TEST_F(BattleTour, PauseNamesEachSeatsUpgrades) {
    const auto plan = std::make_shared<const survival::Plan>(test::plan_of_one(sitting, "drone"));
    for (const std::size_t seats : {1U, 2U}) {
        if (seats > 1) {
            test::seat_party(sitting, seats, 1);
            app.user.settings.loadout.modifiers = {"turbo"};
        }
        auto& run = sitting.go<SurvivalScreen>(to::Survival{plan, 7});
        sitting.frame();
        Frame frame = run.battle().frame();
        for (const survival::Upgrade& upgrade : plan->upgrades) {
            frame.standing->upgrades.push_back({upgrade.name, upgrade.ranks == 1 ? 1 : 2});
        }
        frame.standing->later_hands.assign(seats - 1, {{{"twin", 2}, {"jammer", 1}}});
        run.battle().picture().advance(frame);
        sitting.tap({"Escape"});
        look_at("pause_upgrades" + std::to_string(seats), 0.3F);
        EXPECT_TRUE(sitting.shows("Pinball") && sitting.shows("Bounty"));
        if (seats > 1) {
            sitting.click(livery_text(run, app.user.party().players[0].livery));
            look_at("pause_friends_upgrades", 0.3F);
            EXPECT_TRUE(sitting.shows("Twin launch") && !sitting.shows("Pinball"));
            sitting.click("Controls");
            look_at("pause_party_controls", 0.3F);
        }
        run.close();
        app.screens.settle();
    }
}

TEST_F(BattleTour, Results) {
    BattleMode& battle =
        sitting.play(std::string(test::one_drone) + "medals = {gold = 0.1, silver = 5, bronze = 9}");
    sitting.tap({"mouse_left"});
    sitting.wait(1);
    for (const career::WinSummary verdict :
         {career::WinSummary{career::Medal::gold, 4000, true}, {career::Medal::silver, 10, false}}) {
        app.screens.close_above(battle);
        const auto open = [&] {
            app.go(to::Result{.level = battle.battle().match().setup().level,
                              .last_frame = battle.battle().frame(),
                              .verdict = verdict,
                              .way_on = Offer{sitting.data().words("result.next")}});
        };
        test::open_and_look_at(sitting, verdict.new_best ? "record" : "won", open, 1);
    }
    for (const std::string name : {"lost", "lost_again", "lost_with_help"}) {
        sitting.play("map = 'P..g'\nplayer = {health = 1}");
        for (int second = 0; second < 30 && sitting.on<ResultScreen>() == nullptr; ++second) {
            sitting.wait(1);
        }
        ASSERT_TRUE(sitting.shows(sitting.data().words("result.lost")));
        look_at(name);
    }
}

TEST_F(BattleTour, Survival) {
    app.go(to::SurvivalLobby{});
    look_at("survival");
    SurvivalScreen& run = test::win_first_wave(sitting, test::plan_of_one(sitting, "drone"));
    look_at("survival_cards");
    test::show_result(sitting, run);
    look_at("survival_tally");
}

TEST_F(BattleTour, Speedrun) {
    app.user.settings.show_inputs = true;
    app.go(to::SpeedrunChoice{});
    look_at("speedrun");
    sitting.tap({"Return"});
    look_at("speedrun_hud");
    sitting.tap({"Escape"});
    look_at("speedrun_pause");
    app.go(to::Question{"leaving_run", "", {{"give_up"}, {"cancel"}}});
    look_at("speedrun_leaving", 0.3F);
}

TEST_F(BattleTour, SpeedrunResult) {
    test::Sitting runner(sitting.size);
    runner.user().settings.assists = {0.95F, true, true, true};
    runner.user().settings.open_everything = true;
    runner.user().settings.loadout = {"rhino", {"turbo"}};
    runner.user().settings_changed();
    runner.go(to::SpeedrunChoice{});
    runner.frame();
    for (const Seconds dawdle : {1.0F, 0.8F}) {
        runner.tap({"Return"});
        for (int shot = 0; shot < 40 && runner.on<SpeedrunResultScreen>() == nullptr; ++shot) {
            runner.tap({"Q"});
            runner.wait(dawdle);
            runner.tap({"Left Ctrl"});
            runner.wait(0.6F);
        }
        ASSERT_NE(runner.on<SpeedrunResultScreen>(), nullptr);
    }
    runner.wait(1);
    test::look_at(runner, "speedrun_result");
    EXPECT_TRUE(runner.shows("Rhino · Turbo"));
}

} // namespace
} // namespace ib::client
