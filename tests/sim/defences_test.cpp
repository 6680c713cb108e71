#include "fixtures.hpp"

namespace ib::sim {
namespace {

constexpr Tile shooter{8, 12};
constexpr Tile defender{17, 12};

/// One that stands still, unarmed, with its front to the player.
std::string standing(std::string_view kind, std::string_view more = "", Tile tile = defender) {
    return fmt::format("[[enemy]]\nkind = '{}'\nat = [{}, {}]\nspeed = 0\ngun = 'none'\n{}\n", kind, tile.x,
                       tile.y, more);
}

std::string firing_ground() {
    return open_field(26, 25, shooter);
}

/// The same, with a block of steel between the two.
std::string ground_with_cover() {
    std::string map = firing_ground();
    map[map.find('P') + 3] = '#';
    return map;
}

/// Locks the first enemy, launches so far off its bearing, and waits. Gives the arc that was shown.
Arc launch_at(Scenario& battle, Degrees off) {
    const Vec2 aim = battle.player().position + direction(off) * 5;
    battle.press(aimed_at(aim, {.lock_at = AimPoint::at(battle.enemy().position)}));
    battle.run_ticks(2, aimed_at(aim, {.preview = true}));
    Arc arc = battle.frame().cockpits[0].arcs.at(0);
    battle.press(aimed_at(aim, {.missile = true}));
    battle.run_until([&] { return battle.world().missiles.empty() || battle.world().missiles[0].stolen; }, 6);
    return arc;
}

TEST(Flak, ShootsDownAStraightMissile) {
    Scenario battle(firing_ground(), standing("swatter"));
    const Arc arc = launch_at(battle, 0);
    EXPECT_EQ(wounds_of(battle.enemy()), 0);
    ASSERT_EQ(battle.count(EventKind::flak_fired), 1);
    EXPECT_EQ(arc.end, ArcEnd::obstacle);
    EXPECT_LT(distance(arc.points.back(), battle.events(EventKind::shot_down).at(0).at), 0.01F);
}

TEST(Flak, MissesOneThatComesInBehindTheFan) {
    Scenario battle(firing_ground(), standing("swatter"));
    EXPECT_EQ(launch_at(battle, 120).end, ArcEnd::target);
    EXPECT_EQ(battle.enemy_count(), 0);
}

TEST(Flak, CoversAFriend) {
    Scenario battle(firing_ground(), dummy_at({16, 12}) + standing("swatter", "", {17, 13}));
    launch_at(battle, 0);
    EXPECT_EQ(battle.count(EventKind::tank_hit), 0);
}

TEST(Flak, LetsShellsThrough) {
    Scenario battle(firing_ground(), standing("swatter"));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 3, aimed_at(centre_of(defender), {.fire = true})));
}

TEST(Theft, SendsBackAMissileThatWasSeenLaunched) {
    Scenario battle(firing_ground(), standing("magpie"));
    EXPECT_EQ(launch_at(battle, 0).end, ArcEnd::obstacle);
    EXPECT_EQ(battle.frame().cockpits[0].threats.size(), 1U);
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 4));
    EXPECT_EQ(wounds_of(battle.player()), shipped_weapon("stolen_missile").damage);
    EXPECT_EQ(battle.events(EventKind::tank_hit).at(0).by, battle.enemy().id);
}

TEST(Theft, MissesOneLaunchedFromCover) {
    Scenario battle(ground_with_cover(), standing("magpie"));
    EXPECT_EQ(launch_at(battle, 50).bend, Trick::bend);
    EXPECT_EQ(battle.enemy_count(), 0);
}

TEST(Theft, HappensOnceToAMissile) {
    Scenario battle(firing_ground(), "[player]\nsteal_radius = 20\n" + standing("magpie"));
    launch_at(battle, 0);
    battle.run(1);
    EXPECT_EQ(battle.count(EventKind::missile_stolen), 1);
}

TEST(Shutters, KeepOutEverythingWhileThePlayerIsInView) {
    Scenario battle(firing_ground(), standing("limpet"));
    EXPECT_EQ(launch_at(battle, 50).end, ArcEnd::armour);
    battle.run(2, aimed_at(centre_of(defender), {.fire = true}));
    EXPECT_GT(battle.count(EventKind::deflected), 2);
    EXPECT_EQ(wounds_of(battle.enemy()), 0);
}

TEST(Shutters, OpenToAHiddenPlayer) {
    Scenario battle(ground_with_cover(), standing("limpet"));
    ASSERT_TRUE(battle.run_until(EventKind::shutters_shut, 2, driving({0, 1})));
    ASSERT_TRUE(battle.run_until(EventKind::shutters_opened, 2, driving({0, -1})));
    battle.run(0.5F);
    EXPECT_EQ(launch_at(battle, 50).end, ArcEnd::target);
    EXPECT_EQ(battle.enemy_count(), 0);
}

TEST(MinTurn, ThrowsOffShellsAndShortTurns) {
    Scenario battle(firing_ground(), standing("flywheel"));
    EXPECT_LT(launch_at(battle, 30).turned, 120);
    battle.run(2, aimed_at(centre_of(defender), {.fire = true}));
    EXPECT_EQ(wounds_of(battle.enemy()), 0);
    EXPECT_GT(launch_at(battle, 90).turned, 120);
    EXPECT_EQ(battle.enemy_count(), 0);
}

TEST(Defences, TheArcTellsTheTruthAtEveryAngle) {
    for (const std::string& map : {firing_ground(), ground_with_cover()}) {
        for (const std::string_view kind : {"swatter", "magpie", "limpet", "flywheel"}) {
            for (int off = -170; off <= 180; off += 10) {
                Scenario battle(map, standing(kind));
                const Arc arc = launch_at(battle, static_cast<Degrees>(off));
                EXPECT_EQ(arc.end == ArcEnd::target, battle.enemy_count() == 0) << kind << " at " << off;
            }
        }
    }
}

TEST(Burst, ComesDownOnBothSides) {
    Scenario battle("P.......\n........", standing("ladle", "health = 1", {2, 0}) +
                                              standing("gunner", "", {4, 1}) +
                                              standing("gunner", "", {7, 0}));
    battle.press(aimed_at(centre_of({2, 0}), {.fire = true}));
    ASSERT_TRUE(battle.run_until(EventKind::explosion, 2));
    EXPECT_EQ(battle.enemy_count(), 1);
    EXPECT_EQ(wounds_of(battle.player()), 3);
}

TEST(Burst, SetsOffAnother) {
    Scenario battle("P............", standing("ladle", "health = 1", {6, 0}) + standing("ladle", "", {8, 0}) +
                                         standing("gunner", "", {10, 0}));
    battle.press(aimed_at(centre_of({6, 0}), {.fire = true}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 3));
}

} // namespace
} // namespace ib::sim
