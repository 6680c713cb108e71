#include "client/screens/campaign/result_screen.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

constexpr std::string_view two_challenges = R"(
[medals]
gold = 1.5
bronze = 20

[[challenge]]
text = "Fire only once"
never = { did = "fire", count = 2 }

[[challenge]]
text = "Boost twice"
once = { did = "boost", count = 2 }
)";

struct EarningStars : testing::Test, test::Sitting {
    EarningStars() : Sitting({1280, 720}) {
        folder.write("levels/a.toml", text);
        relaunch();
    }

    BattleMode& begin() {
        auto& screen = go<BattleMode>(to::CampaignLevel{0});
        frame();
        return screen;
    }
    static void step(BattleMode& screen, const Command& command, Ticks then_wait) {
        screen.battle().stop_waiting();
        screen.battle().step(command);
        for (Ticks tick = 0; tick < then_wait; ++tick) {
            screen.battle().step({});
        }
    }
    static void shoot(BattleMode& screen, Vec2 way) {
        const AimPoint aim = AimPoint::at(screen.battle().frame().player(0).position + way);
        step(screen, {.aim = aim}, 0);
        step(screen, {.aim = aim, .fire = true}, 30);
    }
    void win(BattleMode& screen) {
        shoot(screen, {3, 0});
        ASSERT_EQ(screen.battle().match().outcome(), Outcome::won);
        wait(4);
    }
    static void miss(BattleMode& screen) { shoot(screen, {0, 3}); }
    bool nothing_is_earned() const { return !std::filesystem::exists(folder.path() / "user/earned.toml"); }

    const std::string text = std::string(test::one_drone) + std::string(two_challenges);
};

TEST_F(EarningStars, AChallengeIsShownBeforeTrackedDuringAndPaidAfter) {
    BattleMode& screen = begin();
    EXPECT_TRUE(shows("Stars to earn") && shows("Fire only once") && shows("0:20 or better"));
    step(screen, {}, 60);
    frame();
    EXPECT_FALSE(shows("Stars to earn"));
    EXPECT_TRUE(shows("Boost twice") && shows("0/2"));
    win(screen);
    ASSERT_NE(on<ResultScreen>(), nullptr);
    EXPECT_TRUE(shows("Fire only once") && shows("more for"));
    relaunch();
    EXPECT_EQ(app().rewards.stars(), 2);
}

TEST_F(EarningStars, AnAssistThatBarsChallengesIsNamedAndNothingIsCounted) {
    user().settings.assists.endless_missiles = true;
    BattleMode& screen = begin();
    EXPECT_TRUE(shows("Endless"));
    step(screen, {}, 60);
    frame();
    EXPECT_TRUE(shows("No challenge stars"));
    EXPECT_FALSE(shows("0/2"));
    win(screen);
    ASSERT_NE(on<ResultScreen>(), nullptr);
    EXPECT_TRUE(shows("Endless") && shows("No star"));
    EXPECT_FALSE(shows("0/2"));
    EXPECT_EQ(app().rewards.stars(), 1);
}

TEST_F(EarningStars, WithAModifierNothingIsCounted) {
    user().settings.open_everything = true;
    user().choose_loadout({.modifiers = {"ice"}});
    step(begin(), {}, 60);
    frame();
    EXPECT_TRUE(shows("No stars with"));
    EXPECT_FALSE(shows("0/2"));
}

TEST_F(EarningStars, ThePauseMenuPutsTheCardAway) {
    begin();
    tap({"Escape"});
    frame();
    EXPECT_TRUE(shows("Paused"));
    EXPECT_FALSE(shows("Stars to earn"));
}

TEST_F(EarningStars, ARestartClearsABattlesCounts) {
    BattleMode& screen = begin();
    miss(screen);
    ASSERT_EQ(screen.battle().frame().challenges.at(0).done, 1);
    screen.restart();
    EXPECT_EQ(screen.battle().frame().challenges.at(0), (ChallengeState{.total = 1}));
    win(screen);
    EXPECT_TRUE(app().rewards.awards_on("a.toml").challenges[0]);
    EXPECT_EQ(app().rewards.figures()[career::Figure::battles], 2);
}

TEST_F(EarningStars, ARunSlowerThanTheBestStillEarnsAChallenge) {
    BattleMode& screen = begin();
    miss(screen);
    win(screen);
    ASSERT_EQ(app().rewards.stars(), 1);
    screen.restart();
    step(screen, {}, 300);
    win(screen);
    EXPECT_FALSE(shows("New best"));
    EXPECT_EQ(app().rewards.stars(), 2);
}

TEST_F(EarningStars, WatchingAReplayOrTheBotEarnsNothing) {
    const LoadedLevel& level = *app().context().campaign_level(0);
    match::Match battle(user().setup_for(level.rules, level.level));
    replay::Recorder recorder(battle, "expert bot");
    for (const Command fire{.fire = true}; battle.outcome() == Outcome::running;) {
        battle.tick(fire);
        recorder.add(battle, fire, battle.frame());
    }
    go(to::Viewer{recorder.replay()});
    wait(3);
    relaunch();
    wait(3); // the title's demonstration
    EXPECT_TRUE(nothing_is_earned());
}

TEST_F(EarningStars, PracticeAndEditorPlayEarnNothing) {
    step(go<BattleMode>(to::RangeDrive{}), {.missile = true}, 120);
    relaunch();
    win(go<BattleMode>(to::TestPlay{app().context().campaign_level(0)->level, "F5", [](Outcome, Ticks) {}}));
    relaunch();
    EXPECT_TRUE(nothing_is_earned());
}

TEST_F(EarningStars, AMakersLevelShowsItsChallengesAndEarnsNothing) {
    auto& screen = go<BattleMode>(to::LevelFile{folder.write("user/levels/mine.toml", text)});
    frame();
    EXPECT_TRUE(shows("Fire only once") && shows("no stars here"));
    win(screen);
    relaunch();
    EXPECT_TRUE(nothing_is_earned());
}

TEST_F(EarningStars, TheCampaignWithAModEarnsNothing) {
    folder.write("user/mods/soft/data/enemies.toml", "[gunner]\nhealth = 1\n");
    go(to::Map{folder.path() / "user/mods/soft"});
    win(begin());
    relaunch();
    EXPECT_TRUE(nothing_is_earned());
}

TEST_F(EarningStars, AnEditedLevelOfTheGamesOwnEarnsNothing) {
    app().context().campaign_level(0);
    folder.write("levels/a.toml", text + "\n[player]\nhealth = 99\n");
    win(begin());
    relaunch();
    EXPECT_TRUE(nothing_is_earned());
}

TEST_F(EarningStars, ATrailIsDrawnOnlyIfItIsOpen) {
    user().settings.trail = "rainbow";
    user().settings_changed();
    EXPECT_TRUE(user().view_options().trail.empty());
    user().settings.open_everything = true;
    user().settings_changed();
    EXPECT_EQ(user().view_options().trail.size(), 6U);
}

TEST_F(EarningStars, TheEditorAddsAChallengeAndRefusesAConditionThatIsNone) {
    editing::EditorState& state =
        go<EditorScreen>(to::Editor{folder.write("mine.toml", test::one_drone)}).state();
    state.turn_to(editing::Tab::goal);
    frame();
    const auto scroll_and_click = [&](std::string_view label) {
        point({1200, 400});
        for (int notch = 0; notch < 30; ++notch) {
            tap({"wheel_down"});
        }
        click(label);
    };
    const auto type_never = [&](std::string typed) {
        scroll_and_click("Never");
        send({.kind = platform::InputEvent::Kind::typed, .text = std::move(typed)});
        tap({"Return"});
    };
    scroll_and_click("+  Add a challenge");
    for (const char* mistake : {"damage = = 1", "damag = 1"}) {
        type_never(mistake);
        EXPECT_EQ(state.editor.document.bytes().find("never"), std::string::npos) << mistake;
    }
    type_never("damage = 2");
    EXPECT_TRUE(state.editor.document.bytes().ends_with(
        "[[challenge]]\ntext = \"Land three bends\"\n"
        "once = { trick = \"bend\", count = 3 }\nnever = { damage = 2 }\n"))
        << state.editor.document.bytes();
}

} // namespace
} // namespace ib::client
