#include "fixtures.hpp"
#include "rules/sim/shots/launching.hpp"

namespace ib::sim {
namespace {

constexpr std::string_view wall_between = R"(
    ................
    ................
    ................
    ................
    ................
    .......#........
    .P.....#........
    .......#........
    ................)";

Arc arc_when_aimed_at(Scenario& battle, Vec2 aim) {
    battle.press(aimed_at(aim, {.preview = true}));
    return battle.frame().cockpits.front().arcs.at(0);
}

/// The first enemy launches a missile at the player, with no wind-up.
void launch_at_player(Scenario& battle) {
    Tank& enemy = battle.staged().tanks.at(1);
    enemy.aim = battle.player().position;
    launch(battle.staged(), enemy, *enemy.launcher.weapon, 0);
}

constexpr std::string_view slow_launcher =
    "launcher = { base = 'missile', speed = 7, turn_rate = 90, reload = 600, windup = 60 }";

} // namespace

TEST(Missiles, TheArcTellsArmourFromAWall) {
    Scenario battle(open_field(20, 11, {3, 5}), dummy_at({13, 5}, "armour_arc = 110\nfacing = 180"));
    battle.press({.lock = true});
    EXPECT_EQ(arc_when_aimed_at(battle, {13.5F, 5.5F}).end, ArcEnd::armour);
}

TEST(Missiles, ABentShotGoesRoundAWallThatStopsAStraightOne) {
    Scenario battle(wall_between, dummy_at({13, 6}));
    battle.press({.lock = true});

    EXPECT_EQ(arc_when_aimed_at(battle, {13.5F, 6.5F}).end, ArcEnd::obstacle);
    battle.press({.missile = true});
    EXPECT_TRUE(battle.run_until(EventKind::wall_hit, 2));
    EXPECT_EQ(wounds_of(battle.enemy()), 0);

    EXPECT_EQ(arc_when_aimed_at(battle, {4.5F, 1.5F}).end, ArcEnd::target);
    battle.press({.missile = true});
    EXPECT_TRUE(battle.run_until(EventKind::tank_hit, 2));
}

TEST(Missiles, ItLeavesAlongTheTurretAndFliesStraightAtFirst) {
    Scenario battle(open_field(30, 20, {5, 15}), dummy_at({17, 15}));
    battle.press(aimed_at({5.5F, 0}, {.missile = true, .lock = true}));
    battle.run_ticks(11);
    EXPECT_EQ(battle.world().missiles.at(0).flight.heading, -90);
    battle.press({});
    EXPECT_NEAR(battle.world().missiles.at(0).flight.heading, -86, 0.001);
}

TEST(Missiles, ThePreviewNeverChangesTheBattle) {
    const auto hash_with = [](bool preview) {
        Scenario battle(wall_between, dummy_at({13, 6}) + "[missile]\nvariation = 1");
        battle.run(0.5F, aimed_at({12, 5}, {.preview = preview}));
        EXPECT_EQ(battle.frame().cockpits.front().arcs.size(), preview ? 1U : 0U);
        battle.run(0.5F, {.missile = true});
        return battle.match().hash();
    };
    EXPECT_EQ(hash_with(true), hash_with(false));
}

TEST(Missiles, WithNoLockItTakesAnEnemyNearTheAimPoint) {
    Scenario battle(open_field(30, 20, {2, 10}), dummy_at({20, 10}));
    battle.press(aimed_at({20.5F, 7}, {.missile = true}));
    EXPECT_EQ(battle.world().missiles.at(0).target, battle.enemy().id);
    battle.run(0.5F);
    battle.press(aimed_at({20.5F, 5}, {.missile = true}));
    EXPECT_EQ(battle.world().missiles.at(1).target, Id::none);
}

TEST(Missiles, WithItsTargetGoneItFliesStraightOnAndFizzles) {
    Scenario battle(open_field(140, 140, {70, 70}),
                    "[[enemy]]\nkind = 'drone'\nat = [76, 70]\n" + dummy_at({1, 1}));
    battle.press(aimed_at({60, 71}, {.missile = true, .lock = true}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 1, aimed_at({76.5F, 70.5F}, {.fire = true})));
    const Degrees heading = battle.world().missiles.at(0).flight.heading;
    battle.run(4);
    EXPECT_EQ(battle.world().missiles.at(0).flight.heading, heading);
    battle.run(1);
    EXPECT_TRUE(battle.world().missiles.empty());
    EXPECT_EQ(battle.count(EventKind::fizzled), 1);
}

TEST(Missiles, TheMagazineEmptiesAndRefills) {
    const Weapon missile = shipped_weapon("missile");
    Scenario battle(open_field(9, 9, {4, 4}));
    battle.run(missile.refill - 0.1F, {.missile = true});
    EXPECT_EQ(battle.count(EventKind::missile_fired), missile.magazine);
    EXPECT_GT(battle.count(EventKind::out_of_ammo), 0);
    battle.run(0.2F);
    EXPECT_EQ(battle.frame().cockpits.front().missiles, 1);
}

TEST(Missiles, ASwarmFansOutRoundBothSidesOfCoverAndConverges) {
    Scenario battle(R"(
        ................
        ................
        ................
        ................
        PW.....#........
        ................
        ................
        ................
        ................)",
                    dummy_at({13, 4}));
    ASSERT_TRUE(battle.run_until(EventKind::picked_up, 1, driving({1, 0})));
    battle.press(aimed_at({13.5F, 4.5F}, {.missile = true}));
    battle.run(0.5F);
    EXPECT_GT(distance(battle.world().missiles.front().flight.position,
                       battle.world().missiles.back().flight.position),
              3);
    battle.run(2);
    EXPECT_EQ(battle.count(EventKind::missile_fired), 5);
    EXPECT_EQ(battle.count(EventKind::tank_hit), 4) << "all but the middle one";
}

TEST(Missiles, AFlankerGetsPastFrontArmourThatTurnsAPlainMissile) {
    const auto wounds_from = [](std::string_view weapon, int range) {
        Scenario battle(open_field(40, 21, {8, 10}), dummy_at({8 + range, 10}, "armour_arc = 150") +
                                                         fmt::format("[player]\nlauncher = '{}'", weapon));
        battle.press(aimed_at(battle.enemy().position, {.missile = true}));
        battle.run(6);
        return wounds_of(battle.enemy());
    };
    for (int range = 5; range <= 18; ++range) {
        EXPECT_EQ(wounds_from("missile", range), 0) << range;
        EXPECT_EQ(wounds_from("flanker", range), shipped_weapon("flanker").damage) << range;
    }
}

TEST(Missiles, APickedUpWeaponFiresFirstAndThenGivesWay) {
    Scenario battle("PH.......");
    ASSERT_TRUE(battle.run_until(EventKind::picked_up, 1, driving({1, 0})));
    const int rounds = battle.frame().cockpits.front().special_rounds;
    while (battle.count(EventKind::missile_fired) <= rounds) {
        battle.press({.missile = true});
    }
    EXPECT_EQ(battle.events(EventKind::missile_fired).at(rounds - 1).name, "flanker");
    EXPECT_EQ(battle.events(EventKind::missile_fired).at(rounds).name, "missile");
}

TEST(Missiles, AMortarMarksItsLandingAndFliesOverWalls) {
    Scenario battle("P...#.......", dummy_at({9, 0}) + "[player]\nlauncher = 'mortar'");
    const Arc arc = arc_when_aimed_at(battle, {9, 0.5F});
    EXPECT_EQ(arc.end, ArcEnd::target);
    battle.press({.missile = true});
    EXPECT_EQ(battle.frame().lobs.at(0).landing, (Vec2{9, 0.5F}));
    EXPECT_LT(distance(arc.points.back(), {9, 0.5F}), 0.01);
    EXPECT_TRUE(battle.run_until(EventKind::tank_hit, 2));
}

TEST(Missiles, AMineWaitsForAnEnemyAndSparesItsOwner) {
    Scenario battle("...........\n.....P.....\n...........", runner({0, 1}, {10, 1}, 2));
    battle.press({.mine = true});
    EXPECT_TRUE(battle.run_until(EventKind::explosion, 4));
    EXPECT_GT(wounds_of(battle.enemy()), 0);
    EXPECT_EQ(wounds_of(battle.player()), 0);
}

TEST(Missiles, AJammerTakesAwayTheTargetAndTheArcShowsIt) {
    Scenario battle(open_field(30, 21, {2, 10}), dummy_at({16, 10}, "jam_radius = 4"));
    EXPECT_NE(arc_when_aimed_at(battle, {16.5F, 10.5F}).end, ArcEnd::target);
    battle.press({.missile = true});
    battle.run(5);
    EXPECT_EQ(battle.count(EventKind::seeker_fooled), 1);
    EXPECT_EQ(wounds_of(battle.enemy()), 0);
}

class IncomingMissile : public testing::Test {
protected:
    Scenario battle{R"(
        ..........................
        ..........................
        ..........................
        ..........................
        .........#................
        .........#................
        ........P.................
        ..........................
        ..........................
        ..........................
        ..........................
        ..........................
        ..........................)",
                    dummy_at({22, 6}, slow_launcher)};

    void SetUp() override { launch_at_player(battle); }

    void wait_until_within(float range) {
        battle.run_until(
            [&] {
                return distance(battle.world().missiles.at(0).flight.position, battle.player().position) <
                       range;
            },
            5);
    }
    bool survived() {
        battle.run(5);
        return battle.world().missiles.empty() && wounds_of(battle.player()) == 0;
    }
};

TEST_F(IncomingMissile, IsAnnouncedAndHitsAPlayerWhoDoesNothing) {
    EXPECT_EQ(battle.frame().cockpits.front().threats.size(), 1U);
    EXPECT_FALSE(survived());
}

TEST_F(IncomingMissile, CanBeShotDown) {
    EXPECT_TRUE(battle.run_until(EventKind::shot_down, 1, aimed_at({22, 6.5F}, {.fire = true})));
    EXPECT_TRUE(survived());
}

TEST_F(IncomingMissile, CanBeDrawnOffByAFlare) {
    wait_until_within(6);
    battle.press({.flare = true});
    EXPECT_TRUE(battle.frame().cockpits.front().threats.empty());
    EXPECT_TRUE(survived());
}

TEST_F(IncomingMissile, CanBeLedIntoAWall) {
    battle.run(0.35F, driving({0, -1}));
    EXPECT_TRUE(survived());
    EXPECT_EQ(battle.count(EventKind::wall_hit), 1);
}

TEST_F(IncomingMissile, CanBeOutTurnedByALateDash) {
    wait_until_within(3);
    battle.run(0.6F, driving({0, 1}, {.boost = true}));
    EXPECT_LT(battle.world().missiles.at(0).flight.position.x, battle.player().position.x)
        << "it has overshot";
    EXPECT_TRUE(survived());
}

} // namespace ib::sim
