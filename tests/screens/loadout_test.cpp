#include "client/screens/survival/survival_screen.hpp"
#include "support/tour.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

TEST(ALoadout, IsPlayedAndNamedFromTheBattleToTheReplay) {
    Sitting sitting;
    sitting.user().choose_loadout({"rhino", {"ice"}});
    const client::BattleMode& battle = sitting.play(one_drone);
    sitting.wait(0.1F);
    EXPECT_EQ(battle.battle().frame().player(0).sprite, "player_rhino");
    EXPECT_TRUE(sitting.shows("Rhino · Ice"));

    sitting.point(battle.battle().picture().view().camera().to_screen({6.5F, 2.5F}));
    sitting.push("mouse_left");
    sitting.wait(3);
    sitting.release("mouse_left");
    ASSERT_FALSE(battle.on_top());
    EXPECT_EQ(sitting.app().career.records().levels.at(0).category.loadout.hull, "rhino");

    sitting.go(client::to::ReplayList{});
    sitting.wait(0.3F);
    sitting.click("Best");
    sitting.wait(0.3F);
    EXPECT_TRUE(sitting.shows("Normal · Rhino · Ice"));
    sitting.go(client::to::ReplayFile{sitting.app().replay_store.bests().at(0)});
    sitting.wait(0.3F);
    EXPECT_TRUE(sitting.shows("Normal · Rhino · Ice"));
}

TEST(ALoadout, OfEverythingFitsThePauseInEveryLanguage) {
    Sitting sitting;
    Loadout all{"hedgehog"};
    for (const Modifier& modifier : sitting.data().rules->modifiers) {
        all.set(modifier.name, true);
    }
    sitting.user().choose_loadout(all);
    sitting.play(one_drone);
    sitting.wait(0.1F);
    sitting.tap({"Escape"});
    sitting.frame(0.25F);
    EXPECT_TRUE(sitting.shows(sitting.data().words("modifier.turbo")));
    test::expect_it_fits(sitting, "pause");
}

TEST(ALoadout, FromTheCommandLineIsNotSaved) {
    Sitting sitting;
    sitting.user().borrow_loadout(Loadout{"hare"});
    EXPECT_EQ(sitting.play(one_drone).battle().frame().player(0).sprite, "player_hare");
    sitting.relaunch();
    EXPECT_TRUE(sitting.user().loadout(*sitting.data().rules).plain());
}

TEST(SurvivalsLobby, OffersEachModAndPassesOverABadOne) {
    Sitting sitting;
    const std::filesystem::path mods = sitting.app().launch.library.user_folder / "mods";
    sitting.folder.write(mods / "broken/data/player.toml", "[player]\nhelth = 9");
    sitting.folder.write(mods / "tough/data/player.toml", "[player]\nhealth = 9");
    sitting.go(client::to::SurvivalLobby{});
    sitting.wait(0.3F);
    for (int tries = 0; tries < 2; ++tries) {
        sitting.click("No mod");
        sitting.wait(0.1F);
    }
    sitting.click("Roll out");
    sitting.wait(0.1F);
    const auto* run = sitting.on<client::SurvivalScreen>();
    ASSERT_NE(run, nullptr);
    EXPECT_EQ(run->battle().frame().player(0).max_health, 9);
    EXPECT_EQ(run->battle().replay().battles[0].level_id, "custom/with/tough/survival.toml");
}

} // namespace
} // namespace ib::test
