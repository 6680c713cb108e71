#include "client/screens/campaign/level_screen.hpp"
#include "client/screens/campaign/map_screen.hpp"
#include "client/screens/garage/garage_screen.hpp"
#include "client/screens/range/range_screen.hpp"
#include "client/screens/survival/lobby_screen.hpp"
#include "client/screens/title/hub_screen.hpp"
#include "client/screens/title/title_screen.hpp"
#include "client/screens/title/unlocked_screen.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

// The title, its pages, the garage and the announcements, with the game's own campaigns.

namespace ib::client {
namespace {

using career::Prize;

struct WayRound : testing::Test, test::Sitting {
    WayRound() : Sitting({640, 360}, test::source_folder() / "levels/campaign.toml") { frame(); }

    const Mode& mode(std::string_view name) const { return *find_named(app().modes.all(), name); }
    bool is_open(std::string_view name) const { return app().modes.is_open(mode(name)); }
    Loadout loadout() const { return user().loadout(*data().rules); }

    /// Which earns no star.
    void skip_levels(std::size_t count) const {
        for (const CampaignLevel& level : std::span(app().data->campaign.levels).first(count)) {
            app().career.skip_campaign_level(level);
        }
    }

    /// Wins levels in order, with every star, until there are so many.
    void earn_stars(int count) const {
        for (const CampaignLevel& level : app().data->campaign.levels) {
            if (app().rewards.stars() < count) {
                app().career.win_campaign_level(level, {}, 100, {30, 45, 60});
                app().rewards.enter({career::LevelAwards{level.id, career::Medal::gold, {true, true}}});
            }
        }
    }

    /// Makes the first prize of that kind the only news.
    Prize earn_only(Prize::Kind kind) const {
        const Prize prize = *std::ranges::find(app().rewards.track(), kind, &Prize::kind);
        earn_stars(prize.stars);
        std::vector<Prize> others = app().rewards.unannounced();
        std::erase_if(others,
                      [&](const Prize& other) { return other.kind == kind && other.name == prize.name; });
        app().rewards.mark_announced(others);
        for (const Mode* opened : app().modes.unannounced()) {
            app().modes.announce(*opened);
        }
        return prize;
    }

    /// As after any other screen.
    void return_to_the_title() {
        go(to::Options{});
        tap({"Escape"});
        wait(1);
    }
};

TEST_F(WayRound, TheTitleHasSixChoicesHoweverMuchIsOpen) {
    EXPECT_EQ(on<TitleScreen>()->gui_memory().widgets.size(), 6U);
    earn_stars(100);
    hear_the_news();
    frame();
    EXPECT_EQ(on<TitleScreen>()->gui_memory().widgets.size(), 6U);
}

TEST_F(WayRound, EveryModeIsTwoPressesAwayAndBackRetracesThem) {
    click("Options");
    click("Open everything");
    tap({"Escape"});
    ASSERT_EQ(app().modes.all().size(), names_of(Mode::Kind{}).size() + app().campaigns.size());
    for (const Mode& one : app().modes.all()) {
        click(one.page == to::Hub::Page::battles ? "Battles" : "Workshop");
        click(one.title(data().words));
        EXPECT_EQ(app().screens.all().size(), 3U) << one.name;
        tap({"Escape"});
        EXPECT_NE(on<HubScreen>(), nullptr) << one.name;
        tap({"Escape"});
        ASSERT_NE(on<TitleScreen>(), nullptr) << one.name;
    }
}

// docs/capture goes this way.
TEST_F(WayRound, TheRangeIsUnderTheWorkshopsFirstCard) {
    tap({"Down", "Down", "Down", "Return", "Down", "Return"});
    EXPECT_NE(on<RangeScreen>(), nullptr);
}

TEST_F(WayRound, EveryModesLevelAndPicturesExist) {
    const auto has_sprite = [](const std::string& name) {
        return exists(test::source_folder() / "data/sprites" / (name + ".svg"));
    };
    for (const Mode& one : app().modes.all()) {
        EXPECT_EQ(app().modes.gate_of(one).has_value(), !one.opens_after.empty()) << one.name;
        EXPECT_TRUE(one.campaign || has_sprite("modes/" + one.name)) << one.name;
        for (const Mode::Figure& figure : one.figures) {
            EXPECT_TRUE(has_sprite(figure.sprite) || has_sprite(figure.sprite + "_hull")) << figure.sprite;
        }
    }
    for (const Modifier& modifier : data().rules->modifiers) {
        EXPECT_TRUE(has_sprite("modifiers/" + modifier.name)) << modifier.name;
    }
}

TEST_F(WayRound, ALockedModeSaysWhatOpensItButACommandNeedsNothing) {
    click("Battles");
    click("Survival");
    EXPECT_NE(on<HubScreen>(), nullptr);
    EXPECT_TRUE(shows("Win 1-7 in The Road North"));
    EXPECT_TRUE(shows("Open everything"));
    go(to::SurvivalLobby{});
    EXPECT_NE(on<LobbyScreen>(), nullptr);
}

TEST_F(WayRound, AModeIsAnnouncedOnceAndIsNewUntilItIsVisited) {
    skip_levels(2);
    EXPECT_FALSE(is_open("puzzles"));
    skip_levels(3);
    return_to_the_title();
    EXPECT_TRUE(shows("New mode"));
    EXPECT_TRUE(shows("Trick shots"));
    click("Later");
    relaunch();
    frame();
    ASSERT_NE(on<TitleScreen>(), nullptr);
    EXPECT_TRUE(shows("New"));
    click("Battles");
    EXPECT_TRUE(shows("New"));
    click("Trick shots");
    relaunch();
    frame();
    EXPECT_FALSE(shows("New"));
}

TEST_F(WayRound, ANewPlayerWhoHasOnlyChangedAnOptionIsStillNew) {
    user().settings.shake = 0;
    user().settings_changed();
    relaunch();
    EXPECT_FALSE(is_open("survival"));
}

TEST_F(WayRound, AnyOneSaveOfAReleaseKeepsItsModesOpenAndUnannounced) {
    namespace fs = std::filesystem;
    for (const char* file : {"settings.toml", "progress.toml", "records.toml", "splits.toml"}) {
        fs::remove_all(folder.path() / "user");
        fs::create_directory(folder.path() / "user");
        fs::copy(test::source_folder() / "tests/released/v1/user" / file, folder.path() / "user");
        for (int sitting = 0; sitting < 2; ++sitting) {
            relaunch();
            EXPECT_TRUE(is_open("survival") && is_open("speedrun")) << file;
            EXPECT_FALSE(is_open("nightshift")) << file;
            EXPECT_TRUE(app().modes.unannounced().empty()) << file;
            app().career.meet_enemy("scout");
        }
    }
}

TEST_F(WayRound, MuchThatOpensAtOnceSharesOnePage) {
    earn_stars(80);
    const std::size_t count = app().rewards.unannounced().size() + app().modes.unannounced().size();
    ASSERT_GT(count, 8U);
    relaunch();
    wait(1);
    EXPECT_TRUE(shows(std::to_string(count) + " new things"));
    tap({"Escape"});
    EXPECT_NE(on<TitleScreen>(), nullptr);
}

TEST_F(WayRound, TryingAHullTakesItIntoTheNextLevel) {
    const Prize hull = earn_only(Prize::Kind::hull);
    return_to_the_title();
    click("Try it now");
    ASSERT_NE(on<LevelScreen>(), nullptr);
    EXPECT_EQ(on<LevelScreen>()->battle().category().loadout.hull, hull.name);
    EXPECT_EQ(app().screens.all().size(), 2U);
}

TEST_F(WayRound, AHullThatAPuzzleEarnedIsTriedInTheCampaign) {
    const Prize hull = earn_only(Prize::Kind::hull);
    bool left = false;
    go(to::Unlocked{[] { ADD_FAILURE() << "the next puzzle takes no hull"; },
                    {.leave = [&] { left = true; }}});
    wait(1);
    click("Try it now");
    EXPECT_TRUE(left);
    ASSERT_NE(on<LevelScreen>(), nullptr);
    EXPECT_EQ(on<LevelScreen>()->battle().category().loadout.hull, hull.name);
}

TEST_F(WayRound, TryingAModifierStartsABattleThatSaysSo) {
    const Prize modifier = earn_only(Prize::Kind::modifier);
    const std::string name = data().words("modifier." + modifier.name);
    return_to_the_title();
    tap({"Return"});
    ASSERT_NE(on<LevelScreen>(), nullptr);
    EXPECT_TRUE(on<LevelScreen>()->battle().category().loadout.has(modifier.name));
    EXPECT_TRUE(shows(name));
    relaunch();
    frame();
    EXPECT_TRUE(shows(name)) << "on the title";
    for (const Destination& page :
         std::array<Destination, 4>{to::Hub{}, to::Map{}, to::SurvivalLobby{}, to::SpeedrunChoice{}}) {
        go(page);
        frame();
        EXPECT_TRUE(shows(name)) << page.index();
    }
}

TEST_F(WayRound, TheGarageGivesOnlyWhatIsOpen) {
    const Prize hull = *std::ranges::find(app().rewards.track(), Prize::Kind::hull, &Prize::kind);
    const std::string name = data().words("hull." + hull.name);
    click("Garage");
    click(name);
    EXPECT_TRUE(loadout().plain());
    EXPECT_TRUE(shows("It opens at " + std::to_string(hull.stars) + " stars"));
    earn_stars(hull.stars);
    tap({"Return"});
    EXPECT_EQ(loadout().hull, hull.name);
}

TEST_F(WayRound, TheMapAndTheLobbyLeadToTheLoadoutAndBack) {
    user().settings.open_everything = true;
    for (const Destination& page : std::array<Destination, 2>{to::Map{}, to::SurvivalLobby{}}) {
        const Screen* opened = &go(page);
        click("Modifiers");
        click("Ice");
        click("Turbo");
        EXPECT_EQ(loadout().modifiers, (std::vector<std::string>{"ice", "turbo"}));
        click("All off");
        EXPECT_TRUE(loadout().plain());
        tap({"Escape"});
        click("Hull");
        EXPECT_TRUE(shows("Rhino"));
        tap({"Escape"});
        EXPECT_EQ(app().screens.top(), opened);
    }
}

TEST_F(WayRound, WithEverythingOpenOneLevelIsNextAndNoPrizeIsHeldOut) {
    user().settings.open_everything = true;
    go(to::Map{});
    frame();
    EXPECT_EQ(std::ranges::count(runner().transcript(), "New", &ui::DrawnText::text), 1);
    go(to::Garage{});
    frame();
    EXPECT_TRUE(shows("Everything is open"));
    EXPECT_FALSE(shows("At 3 stars"));
}

TEST_F(WayRound, GoingBackFromAStoryLeavesItsBattleToo) {
    user().settings.open_everything = true;
    const Screen* map = &go(to::Map{test::source_folder() / "levels/nightshift.toml"});
    click("1-1");
    frame();
    ASSERT_TRUE(shows(data().words("world.begin")));
    tap({"Escape"});
    EXPECT_EQ(app().screens.top(), map);
}

TEST_F(WayRound, ClosingEverythingAgainPutsAwayWhatWasNotEarned) {
    const Prize earned = earn_only(Prize::Kind::modifier);
    click("Options");
    click("Open everything");
    Loadout wanted{"cricket"};
    wanted.set(earned.name, true);
    wanted.set("one_hit", true);
    user().choose_loadout(wanted);
    click("Open everything");
    EXPECT_EQ(loadout().names(), std::vector{earned.name});
}

/// The small campaign, whose levels are won with one shot.
struct BetweenLevels : testing::Test, test::Sitting {
    /// Stars enough for the first prize of that kind come in the first battle.
    Prize win_with_news_of(Prize::Kind kind) {
        tap({"Return"});
        const Prize prize = *std::ranges::find(app().rewards.track(), kind, &Prize::kind);
        for (int level = 0; app().rewards.stars() < prize.stars; ++level) {
            app().rewards.enter({career::LevelAwards{"a" + std::to_string(level), career::Medal::gold}});
        }
        std::vector<Prize> others = app().rewards.unannounced();
        std::erase_if(others, [&](const Prize& other) { return other.name == prize.name; });
        app().rewards.mark_announced(others);
        tap({"Q"});
        wait(1);
        tap({"Left Ctrl"});
        wait(4);
        click("Next level");
        wait(1);
        EXPECT_NE(on<UnlockedScreen>(), nullptr);
        return prize;
    }

    const LiveBattle& battle() const { return dynamic_cast<LevelScreen&>(*app().screens.top()).battle(); }
};

TEST_F(BetweenLevels, LaterGoesOnUnchanged) {
    win_with_news_of(Prize::Kind::hull);
    tap({"Escape"});
    EXPECT_EQ(battle().match().scene().name, "Level b");
    EXPECT_TRUE(battle().category().loadout.plain());
}

TEST_F(BetweenLevels, AHullIsTriedOnTheNext) {
    const Prize hull = win_with_news_of(Prize::Kind::hull);
    click("Try it now");
    EXPECT_EQ(battle().match().scene().name, "Level b");
    EXPECT_EQ(battle().category().loadout.hull, hull.name);
}

TEST_F(BetweenLevels, AModifierIsTriedOnTheLast) {
    const Prize modifier = win_with_news_of(Prize::Kind::modifier);
    click("Try it now");
    EXPECT_EQ(battle().match().scene().name, "Level a");
    EXPECT_TRUE(battle().category().loadout.has(modifier.name));
}

} // namespace
} // namespace ib::client
