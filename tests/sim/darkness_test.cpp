#include "rules/sim/darkness.hpp"
#include "support/scenario.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ib::test {
namespace {

const std::string by_night = "light = 'dark'\n";
/// Turns the headlight from enemies on the right.
const Command looking_back = aimed_at({-9, 0.5F});

std::string placed(std::string_view table, std::string_view kind, Tile at, std::string_view more = "") {
    return fmt::format("[[{}]]\nkind = '{}'\nat = [{}, {}]\n{}\n", table, kind, at.x, at.y, more);
}

bool enemy_is_hidden(const Scenario& battle) {
    return battle.enemy().hidden_from(Team::friendly);
}

bool player_is_hidden(const Scenario& battle) {
    return battle.player().hidden_from(Team::enemy);
}

TEST(Darkness, ByDayNothingIsHiddenAndNoLightIsReported) {
    Scenario battle("P....#.......d", placed("prop", "lamp", {2, 0}));
    battle.run(2, looking_back);
    EXPECT_FALSE(enemy_is_hidden(battle));
    EXPECT_FALSE(player_is_hidden(battle));
    EXPECT_TRUE(battle.frame().lights.empty());
}

TEST(Darkness, WhatIsUnlitIsHiddenFromTheFirstFrameAndFromEveryInstrument) {
    Scenario battle("P............d", by_night);
    EXPECT_TRUE(battle.frame().tanks[1].hidden());
    battle.press({.lock = true});
    battle.press({.lock_at = AimPoint{}});
    const Cockpit cockpit = battle.frame().cockpits[0];
    EXPECT_EQ(cockpit.lock, Id::none);
    EXPECT_TRUE(cockpit.candidates.empty());
    EXPECT_TRUE(cockpit.contacts.empty());
}

TEST(Darkness, TheHeadlightShowsAnEnemyAndShowsThePlayerToIt) {
    Scenario battle("P......d", by_night);
    battle.run(2, looking_back);
    EXPECT_TRUE(enemy_is_hidden(battle));
    EXPECT_TRUE(player_is_hidden(battle));
    battle.press(aimed_at(battle.enemy().position));
    EXPECT_FALSE(enemy_is_hidden(battle));
    EXPECT_FALSE(player_is_hidden(battle));
}

TEST(Darkness, ALockOutlastsTheLightByAGlimpse) {
    Scenario battle("P......d", by_night);
    battle.press({.lock = true});
    battle.run(1.4F, looking_back);
    EXPECT_EQ(battle.player().lock, battle.enemy().id);
    EXPECT_TRUE(battle.run_until(EventKind::lock_lost, 0.2F, looking_back));
}

TEST(Darkness, NeighboursSeeEachOtherUnlessAWallPartsThem) {
    Scenario open("P.d", by_night);
    Scenario walled("P#d", by_night);
    open.run(2, looking_back);
    walled.run(2, looking_back);
    EXPECT_FALSE(enemy_is_hidden(open) || player_is_hidden(open));
    EXPECT_TRUE(enemy_is_hidden(walled) && player_is_hidden(walled));
}

TEST(Darkness, ALampShowsWhoeverIsNearButWallsCastShadows) {
    const std::string lamp = by_night + placed("prop", "lamp", {11, 0});
    EXPECT_FALSE(enemy_is_hidden(Scenario("P..#.........d", lamp)));
    EXPECT_TRUE(enemy_is_hidden(Scenario("P..#........#d", lamp)));
}

TEST(Darkness, ALampCanBeShotOut) {
    Scenario battle("P...#d", by_night + placed("prop", "lamp", {3, 0}));
    EXPECT_FALSE(player_is_hidden(battle));
    ASSERT_TRUE(battle.run_until(EventKind::prop_broken, 1, {.fire = true}));
    battle.run(2);
    EXPECT_TRUE(player_is_hidden(battle));
}

TEST(Darkness, ABeaconComesRoundAgain) {
    Scenario battle(open_field(20, 20, {10, 18}), by_night + placed("prop", "beacon", {10, 10}));
    const auto seen = [&] { return !player_is_hidden(battle); };
    ASSERT_TRUE(battle.run_until(seen, 2));
    battle.run(3);
    EXPECT_FALSE(battle.run_until(seen, 4.8F));
    EXPECT_TRUE(battle.run_until(seen, 0.4F));
}

TEST(Darkness, AMissileIsATorch) {
    Scenario battle("P...................\n"
                    "....................\n"
                    "...............d....",
                    by_night);
    battle.press(aimed_at({19, 0.5F}, {.missile = true}));
    EXPECT_EQ(battle.world().missiles.at(0).target, Id::none);
    EXPECT_TRUE(battle.run_until([&] { return !enemy_is_hidden(battle); }, 1.3F));
}

TEST(Darkness, AMissileDoesNotSnapToWhatIsHidden) {
    Scenario battle("P............d", by_night);
    battle.press(aimed_at(battle.enemy().position, {.missile = true}));
    EXPECT_EQ(battle.world().missiles.at(0).target, Id::none);
}

TEST(Darkness, TheArcFeelsOutNeitherAHiddenHullNorItsJamming) {
    const auto arc_with = [](const std::string& enemy) {
        Scenario battle(open_field(24, 9, {0, 4}), by_night + enemy);
        battle.press(aimed_at({20, 4.5F}, {.preview = true}));
        return battle.frame().cockpits[0].arcs.at(0).points;
    };
    EXPECT_EQ(arc_with(placed("enemy", "jammer", {14, 4})), arc_with(""));
}

TEST(Darkness, ThePlayerCanHideInItUntilTheyFire) {
    Scenario battle("P...........g",
                    by_night + "[player]\nlight = { reach = 0 }\n" + placed("enemy", "turret", {8, 0}));
    battle.run(5, looking_back);
    EXPECT_EQ(battle.count(EventKind::windup_began), 0);
    battle.press(aimed_at({-9, 0.5F}, {.fire = true}));
    EXPECT_TRUE(battle.run_until(EventKind::windup_began, 1.5F, looking_back));
}

TEST(Darkness, AnAlertEnemyComesToWhereThePlayerWas) {
    Scenario battle(open_field(24, 3, {0, 1}), by_night + placed("enemy", "gunner", {22, 1}, "alert = true"));
    battle.run(4, looking_back);
    EXPECT_LT(battle.enemy().position.x, 16);
    EXPECT_TRUE(player_is_hidden(battle));
}

TEST(Darkness, ASearchlightSweepsUntilItFindsThePlayerForItsFriendsToShoot) {
    const std::string turret = by_night + placed("enemy", "turret", {1, 0});
    Scenario unlit(open_field(14, 14, {1, 8}), turret);
    EXPECT_FALSE(unlit.run_until(EventKind::shell_fired, 10));

    Scenario battle(open_field(14, 14, {1, 8}),
                    turret + placed("enemy", "searchlight", {9, 1}, "facing = 90"));
    EXPECT_TRUE(player_is_hidden(battle));
    EXPECT_FALSE(battle.enemy(1).hidden_from(Team::friendly));
    EXPECT_TRUE(battle.run_until(EventKind::shell_fired, 10));
    EXPECT_EQ(battle.player().obscurity, 0);
}

TEST(Darkness, AWreckBurnsAndLightsItsNeighbours) {
    Scenario battle("P.......d..d", by_night);
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 1, {.fire = true}));
    battle.run(2, looking_back);
    EXPECT_FALSE(enemy_is_hidden(battle));
    battle.run(4, looking_back);
    EXPECT_TRUE(enemy_is_hidden(battle));
}

TEST(Darkness, ABossIsTooBigToHide) {
    const Scenario battle(open_field(30, 9, {0, 4}), by_night + placed("enemy", "hydra", {24, 3}));
    EXPECT_TRUE(std::ranges::none_of(battle.frame().tanks, &TankState::hidden));
}

TEST(Darkness, DawnShowsEverythingHalfWayThrough) {
    Scenario battle("P............d", by_night);
    sim::change_light(battle.staged(), Daylight::day, 4);
    battle.run(1.9F);
    EXPECT_TRUE(enemy_is_hidden(battle));
    battle.run(0.2F);
    EXPECT_FALSE(enemy_is_hidden(battle));
    battle.run(2);
    EXPECT_EQ(battle.frame().darkness, 0);
}

TEST(Phantom, DaylightDoesNotShowItButTheHeadlightDoes) {
    Scenario battle("P.......", placed("enemy", "phantom", {7, 0}, "speed = 0\ngun = 'none'"));
    battle.run(2, looking_back);
    EXPECT_TRUE(enemy_is_hidden(battle));
    EXPECT_FALSE(player_is_hidden(battle));
    battle.press(aimed_at(battle.enemy().position));
    EXPECT_FALSE(enemy_is_hidden(battle));
}

TEST(Phantom, ItAppearsWellBeforeItFiresAndVanishesBetweenShots) {
    Scenario battle(open_field(24, 24, {12, 12}),
                    "[player]\nlight = { reach = 0 }\n" + placed("enemy", "phantom", {20, 12}));
    ASSERT_TRUE(battle.run_until([&] { return !enemy_is_hidden(battle); }, 8));
    EXPECT_FALSE(battle.run_until(EventKind::shell_fired, 0.7F));
    ASSERT_TRUE(battle.run_until(EventKind::shell_fired, 0.2F));
    EXPECT_TRUE(battle.run_until([&] { return enemy_is_hidden(battle); }, 2.5F));
}

} // namespace
} // namespace ib::test
