#include "support/tour.hpp"

namespace ib::client {
namespace {

/// The pages round the title.
struct FrontTour : test::Tour {
    /// Wins so many levels of the campaigns, with most of their stars.
    void earn_on_levels(int count, bool every_star) {
        for (int index = 0; const std::shared_ptr<GameData>& own : app.campaigns) {
            for (const CampaignLevel& level : own->campaign.levels) {
                if (index++ < count) {
                    app.career.win_campaign_level(level, {}, 1500 + index * 97, {30, 45, 60});
                    app.rewards.enter(
                        {career::LevelAwards{level.id,
                                             career::Medal::bronze,
                                             {every_star || index % 4 != 0, every_star || index % 2 == 0}}});
                }
            }
        }
    }

    void look_round(const std::string& stage) {
        look_at(stage + "_title");
        for (const to::Hub::Page page : {to::Hub::Page::battles, to::Hub::Page::workshop}) {
            app.go(to::Hub{page});
            look_at(stage + "_" + std::string(ib::name_of(page)), 0.3F);
        }
        app.go(to::Garage{});
        for (const std::string_view tab : names_of(to::Garage::Tab{})) {
            look_at(stage + "_" + std::string(tab), 0.6F);
            for (int page = 0; tab == "feats" && page < 2; ++page) {
                sitting.tap({"wheel_down"});
                expect_it_fits("feats");
                test::add_to_gallery(sitting, stage + "_feats" + std::to_string(page));
            }
            sitting.tap({"Tab"});
        }
        app.go(to::Map{});
        look_at(stage + "_map", 0.3F);
    }
};

TEST_F(FrontTour, ANewcomersWayRound) {
    look_round("new");
}

TEST_F(FrontTour, TheWayRoundInMidGame) {
    earn_on_levels(15, false);
    sitting.hear_the_news();
    for (const char* kind : {"colossus", "gunner", "drone"}) {
        app.career.meet_enemy(kind);
    }
    app.user.choose_loadout({"hedgehog", {"mirror"}});
    look_round("mid");
    app.go(to::SurvivalLobby{});
    look_at("mid_survival", 0.3F);
}

TEST_F(FrontTour, TheWayRoundAtTheEnd) {
    earn_on_levels(60, true);
    career::Takings takings;
    takings.figures.values = {1234, 987, 360'000, 23'456, 34'567, 12'345, 2345, 3456, 456, 540, 48, 17, 6};
    for (const career::FeatKind& feat : app.rewards.feats()) {
        takings.feats.push_back(feat.name);
    }
    app.rewards.enter(takings);
    app.user.settings.open_everything = true;
    Loadout everything{"rhino"};
    for (const Modifier& modifier : sitting.data().rules->modifiers) {
        everything.set(modifier.name, true);
    }
    app.user.choose_loadout(everything);
    app.user.settings.assists.aim_help = true;
    for (const TankKind& kind : sitting.data().rules->enemies) {
        app.career.meet_enemy(kind.sprite);
    }
    sitting.hear_the_news();
    look_round("end");
    app.user.choose_loadout({});
    look_at_pages("end_map", 3);
    app.go(to::Map{app.campaigns.back()->path});
    look_at_pages("end_night", 2);
}

TEST_F(FrontTour, Announcements) {
    sitting.frame();
    earn_on_levels(60, true);
    for (int index = 0; index < 30; ++index) {
        app.career.enter_puzzle({"puzzles/" + std::to_string(index), 1, true});
    }
    const std::size_t count = app.rewards.unannounced().size() + app.modes.unannounced().size();
    ASSERT_GT(count, app.rewards.track().size());
    app.go(to::Unlocked{});
    look_at("news", 1);
    for (std::size_t item = 1; item < count; ++item) {
        sitting.tap({"Tab"});
        expect_it_fits("news");
        if (item % 5 == 0) {
            sitting.wait(1);
            test::add_to_gallery(sitting, "news" + std::to_string(item));
        }
    }
}

} // namespace
} // namespace ib::client
