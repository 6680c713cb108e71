#include "client/screens/range/range_drive_screen.hpp"
#include "client/screens/range/range_screen.hpp"
#include "support/sitting.hpp"

#include <gtest/gtest.h>

namespace ib::client {
namespace {

struct Tools : testing::Test, test::Sitting {};

TEST_F(Tools, TheRangeOpensFromTheTitleAndItsControlsActAtOnce) {
    frame();
    click_through({"Workshop", "Firing range"});
    frame();
    const range::Run& run = on<RangeScreen>()->run();
    ASSERT_EQ(run.tracks.size(), 4U);
    click("Fire all four laws");
    ASSERT_EQ(run.tracks.size(), 1U);
    const Ticks before = run.tracks[0].duration();
    tap({"Down", "Down", "Right", "Right"}); // speed
    EXPECT_LT(run.tracks[0].duration(), before);
}

TEST_F(Tools, ARangeDriveIsEnteredAndLeftByMouseKeysOrPad) {
    go(to::Range{});
    frame();
    const auto expect_visit = [&](const auto& enter, const auto& leave) {
        enter();
        frame();
        ASSERT_NE(on<RangeDriveScreen>(), nullptr);
        leave();
        frame();
        EXPECT_NE(on<RangeScreen>(), nullptr);
    };
    expect_visit([&] { tap({"Return"}); }, [&] { tap({"Escape", "Up", "Return"}); });
    expect_visit([&] { tap({"pad_a"}); }, [&] { tap({"pad_start", "pad_up", "pad_a"}); });
    expect_visit([&] { click("Practise"); },
                 [&] {
                     click("[Esc] Pause or leave");
                     click("Leave the battle");
                 });
}

TEST_F(Tools, InARangeDriveAKeyAButtonOrAClickChoosesTheLawAndFiresNothing) {
    auto& drive = go<RangeDriveScreen>(to::RangeDrive{Guidance::lead});
    const auto law_flown = [&] {
        wait(0.5F);
        tap({"Space"});
        wait(0.1F);
        return drive.log().trails.back().law;
    };
    EXPECT_EQ(law_flown(), Guidance::lead);
    tap({"3"});
    EXPECT_EQ(law_flown(), Guidance::pid);
    EXPECT_TRUE(shows("how far its nose is off"));
    tap({"pad_right", "pad_right"});
    EXPECT_EQ(law_flown(), Guidance::pursuit);
    click("Lead");
    wait(0.05F);
    EXPECT_TRUE(drive.battle().frame().shells.empty());
    EXPECT_EQ(law_flown(), Guidance::lead);

    drive.restart();
    EXPECT_TRUE(drive.log().trails.empty());
    EXPECT_EQ(law_flown(), Guidance::lead);
}

TEST_F(Tools, ARangeDriveTakesTheChosenHullWithItsLawButNoModifier) {
    user().choose_loadout({"hedgehog", {"ice"}});
    auto& drive = go<RangeDriveScreen>(to::RangeDrive{Guidance::lead});
    wait(0.5F);
    tap({"Space"});
    wait(0.1F);
    EXPECT_EQ(drive.battle().frame().player(0).sprite, "player_hedgehog");
    EXPECT_EQ(drive.battle().frame().cockpits.front().max_missiles, 7);
    EXPECT_EQ(drive.log().trails.at(0).law, Guidance::lead);
    EXPECT_TRUE(drive.battle().match().setup().loadout.modifiers.empty());
}

TEST_F(Tools, ARangeDriveLeavesNoRecord) {
    const auto files = [&] {
        using Walk = std::filesystem::recursive_directory_iterator;
        return std::set<std::filesystem::path>(Walk(folder.path()), Walk());
    };
    frame();
    const auto before = files();
    auto& drive = go<RangeDriveScreen>(to::RangeDrive{});
    wait(2);
    tap({"Q"});
    push("Left Ctrl");
    wait(0.3F);
    tap({"Space"});
    wait(2);
    EXPECT_FALSE(drive.log().trails.empty());
    drive.close();
    frame();
    EXPECT_EQ(files(), before);
}

TEST_F(Tools, TheDebugOverlayHoldsAndStepsTheBattleAndMarksItsResult) {
    const LiveBattle& battle = play(test::one_drone).battle();
    wait(0.2F);
    EXPECT_FALSE(battle.category().assisted);
    tap({"F3", "F4"});
    const Ticks held_at = battle.match().ticks();
    wait(0.5F);
    tap({"F6", "F6"});
    EXPECT_EQ(battle.match().ticks(), held_at + 2);
    EXPECT_TRUE(shows("Held. F4 runs, F6 steps"));
    EXPECT_TRUE(battle.category().assisted);
}

} // namespace
} // namespace ib::client
