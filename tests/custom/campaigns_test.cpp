#include "client/screens/campaign/ending_screen.hpp"
#include "client/screens/campaign/opening_screen.hpp"
#include "client/screens/speedrun/speedrun_screen.hpp"
#include "maker.hpp"
#include "support/texts.hpp"

namespace ib::client {
namespace {

constexpr std::string_view sequel = R"(name = "Late Show"
opens_after = "b.toml"
opening = "The lights go down."
ending_title = "Curtain"
ending = "Everyone goes home."

[[world]]
name = "Backstage"
look = "foundry"
levels = ["late/e.toml"]
)";

/// The game's first campaign is the small one, of the levels a to d.
struct SecondCampaign : test::Maker {
    /// `levels` is the game's folder of them, or the user's.
    void write_sequel(const std::string& levels, std::string_view list = sequel) {
        folder.write(levels + "/late/e.toml", test::level_named("Level e"));
        folder.write(levels + "/late.toml", list);
    }

    void ship_sequel() {
        write_sequel("levels");
        relaunch();
        frame();
    }

    void pass_two_levels() {
        for (const std::size_t index : {0, 1}) {
            app().career.skip_campaign_level(app().data->campaign.levels[index]);
        }
    }

    void choose(std::string_view text) {
        wait(0.7F);
        click(text);
        wait(0.7F);
    }

    std::string said_of(const std::string& list) const {
        Diagnostics problems;
        app().launch.library.campaign(path(list), problems);
        return problems.text();
    }
};

TEST_F(SecondCampaign, HasACardThatIsLockedWithTheReason) {
    ship_sequel();
    choose("Battles");
    choose("Late Show");
    EXPECT_TRUE(shows("Backstage"));
    EXPECT_TRUE(shows("Win 1-2 in The Road North"));
    EXPECT_FALSE(shows("1-1"));
    go(to::Map{path("levels/late.toml")});
    choose("1-1");
    EXPECT_EQ(on<LevelScreen>(), nullptr);
    EXPECT_TRUE(shows("Win 1-2 in The Road North"));
}

TEST_F(SecondCampaign, IsAnnouncedAsItOpens) {
    ship_sequel();
    go(to::CampaignLevel{0});
    win();
    choose("Next level");
    win();
    choose("Onward");
    choose("On to Wet");
    EXPECT_TRUE(shows("New campaign"));
    choose("Try it now");
    EXPECT_TRUE(shows("Backstage"));
    tap({"Escape"});
    EXPECT_EQ(app().screens.all().size(), 1U);
}

TEST_F(SecondCampaign, TellsItsOwnStoryAndKeepsItsOwnProgress) {
    ship_sequel();
    pass_two_levels();
    hear_the_news();
    choose("Battles");
    choose("Late Show");
    choose("1-1");
    ASSERT_NE(on<OpeningScreen>(), nullptr);
    EXPECT_TRUE(shows("The lights go down."));
    choose("Roll out");
    EXPECT_TRUE(shows(data().looks.world("foundry").opening));
    EXPECT_EQ(on<LevelScreen>()->battle().match().ticks(), 0);
    win();
    choose("The ending");
    EXPECT_TRUE(shows("Everyone goes home."));

    const career::NameSet& won = app().career.progress().levels_won;
    ASSERT_EQ(won.entries.size(), 1U);
    EXPECT_EQ(won.entries[0].name, "late/e.toml");
    Diagnostics problems;
    EXPECT_EQ(app().launch.library.level(path("levels/late/e.toml"), problems).value().record,
              records().at(0).level);
}

TEST_F(SecondCampaign, IsWhereTheTitleLeadsOnceTheFirstIsWon) {
    ship_sequel();
    EXPECT_TRUE(shows("Level a"));
    for (const CampaignLevel& level : app().data->campaign.levels) {
        app().career.win_campaign_level(level, {}, 100, {});
    }
    frame();
    EXPECT_TRUE(shows("Late Show 1-1"));
    choose("Play");
    EXPECT_NE(on<OpeningScreen>(), nullptr);
}

TEST_F(SecondCampaign, AMistakeInItsListCostsOnlyThatCampaign) {
    write_sequel("levels", "opens_after = 'e.toml'\n[[world]]\nname = 'W'\nlevels = ['late/e.toml']");
    relaunch();
    EXPECT_EQ(app().campaigns.size(), 1U);
    EXPECT_TRUE(test::mentions(app().messages.at(0), "late.toml:1: no other campaign"));
}

TEST_F(SecondCampaign, AUsersOpensAfterTheGamesOrAfterAnotherOfTheirs) {
    write_sequel("user/levels");
    folder.write("user/levels/f.toml", test::one_drone);
    const std::string world = "\n[[world]]\nname = 'W'\nlevels = ['f.toml']";
    folder.write("user/levels/third.toml", "opens_after = 'Late\\E.toml'" + world);
    go(to::Map{path("user/levels/third.toml")});
    wait(0.5F);
    EXPECT_TRUE(shows("Win 1-1 in Late Show"));
    const Campaign third = data().campaign;

    pass_two_levels();
    go(to::Map{path("user/levels/late.toml")});
    choose("1-1");
    choose("Roll out");
    EXPECT_FALSE(career::is_unlocked(app().career.progress(), third, 0));
    win();
    EXPECT_TRUE(career::is_unlocked(app().career.progress(), third, 0));

    folder.write("user/levels/third.toml", "opens_after = 'f.toml'" + world);
    EXPECT_TRUE(
        test::mentions(said_of("user/levels/third.toml"), "third.toml:1:15: error: no other campaign"));
    folder.write("user/levels/third.toml", world + "\nlook = 'harbor'");
    EXPECT_TRUE(test::mentions(said_of("user/levels/third.toml"), "did you mean 'harbour'?"));
}

struct AnySpeedrun : SecondCampaign {
    /// Gives the one run that is then in the book.
    speedrun::Splits run_it() {
        choose("Start run");
        const SpeedrunScreen* run = on<SpeedrunScreen>();
        EXPECT_EQ(run->course().title, "Late Show");
        point({size.x - 1, size.y / 2});
        tap({"C", "Left Ctrl"});
        wait(2.5F);
        const std::vector<speedrun::Splits> runs = app().split_book()->value().all;
        EXPECT_EQ(runs.size(), 1U);
        EXPECT_TRUE(runs.at(0).personal_best());
        EXPECT_TRUE(app().career.progress().levels_won.entries.empty());
        return runs.at(0);
    }
};

TEST_F(AnySpeedrun, TheGamesSecondCampaignIsChosenOnThePage) {
    ship_sequel();
    choose("Battles");
    choose("Speedrun");
    EXPECT_TRUE(shows("All 4 levels"));
    choose("The Road North");
    EXPECT_TRUE(run_it().segments.at(0).level.starts_with("late/e.toml@"));
}

TEST_F(AnySpeedrun, ACustomCampaignIsRunFromItsMap) {
    write_sequel("user/levels");
    go(to::Map{path("user/levels/late.toml")});
    choose("Speedrun");
    EXPECT_TRUE(run_it().segments.at(0).level.starts_with("custom/levels/late/e.toml@"));
}

} // namespace
} // namespace ib::client
