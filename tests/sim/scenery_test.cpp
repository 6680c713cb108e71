#include "fixtures.hpp"
#include "rules/sim/shots/damage.hpp"

namespace ib::sim {
namespace {

void wound_player(Scenario& battle, int damage) {
    strike(battle.staged(), battle.staged().players()[0], {.team = Team::enemy, .damage = damage}, {});
}

} // namespace

TEST(Props, ACrateSlidesWhenPushedAndBreaksWhenPinned) {
    Scenario battle("P.x...");
    battle.run(0.7F, driving({1, 0}));
    EXPECT_GT(battle.world().props.at(0).position.x, 3.5);
    EXPECT_TRUE(battle.run_until(EventKind::prop_broken, 3, driving({1, 0})));
}

TEST(Props, BarrelsGoOffInAChainAndHarmBothSides) {
    Scenario battle(R"(
        P....o.......
        ......o......
        .......o.d...)");
    battle.press({.fire = true});
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 2));
    EXPECT_EQ(battle.count(EventKind::explosion), 3);

    Scenario too_near("Po#");
    too_near.run(1, {.fire = true});
    EXPECT_GT(wounds_of(too_near.player()), 0);
}

TEST(Props, AWreckStaysAndShotsPassOverIt) {
    Scenario battle("P..g......", dummy_at({9, 0}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 2, {.fire = true}));
    EXPECT_EQ(battle.frame().props.at(0).wreck_of, "gunner");
    battle.run(1.5F, {.fire = true});
    EXPECT_GT(wounds_of(battle.enemy()), 0);
}

TEST(Pickups, ARepairKitWaitsUntilItIsNeeded) {
    Scenario battle("P+");
    battle.run(0.5F, driving({1, 0}));
    EXPECT_EQ(battle.world().pickups.size(), 1U);
    wound_player(battle, 1);
    battle.press({});
    EXPECT_EQ(wounds_of(battle.player()), 0);
    EXPECT_TRUE(battle.world().pickups.empty());
}

TEST(Pickups, AShieldTurnsHitsUntilItWearsOff) {
    Scenario battle("PS");
    ASSERT_TRUE(battle.run_until(EventKind::picked_up, 1, driving({1, 0})));
    wound_player(battle, 1);
    EXPECT_EQ(wounds_of(battle.player()), 0);
    battle.run(battle.frame().cockpits.front().shield);
    wound_player(battle, 1);
    EXPECT_EQ(wounds_of(battle.player()), 1);
}

TEST(Pickups, RapidFireAboutDoublesTheCannon) {
    const auto shots_on = [](std::string_view map) {
        Scenario battle(map);
        battle.run(0.5F, driving({1, 0}));
        battle.run(4, {.fire = true});
        return battle.count(EventKind::shell_fired);
    };
    EXPECT_GE(shots_on("PR..."), 2 * shots_on("P...."));
}

TEST(Gates, AGateOpensOnceEverySwitchIsDrivenOverOrShot) {
    Scenario battle("..~.P...", "[[gate]]\nfrom = [6, 0]\nto = [6, 0]\nswitches = [[5, 0], [0, 0]]");
    battle.run(1, driving({1, 0}));
    EXPECT_EQ(battle.count(EventKind::switch_pressed), 1);
    EXPECT_LT(battle.player().position.x, 6);
    battle.press(aimed_at({0, 0.5F}, {.fire = true}));
    EXPECT_TRUE(battle.run_until(EventKind::gate_opened, 1));
    battle.run(1, driving({1, 0}));
    EXPECT_GT(battle.player().position.x, 7);
}

TEST(Assists, InvulnerabilityAndEndlessMissilesDoAsTheySay) {
    Scenario battle("P....", "", {.assists = {.invulnerable = true, .endless_missiles = true}});
    wound_player(battle, 3);
    battle.run(3, {.missile = true});
    EXPECT_EQ(wounds_of(battle.player()), 0);
    EXPECT_GT(battle.count(EventKind::missile_fired), 2 * shipped_weapon("missile").magazine);
}

} // namespace ib::sim
