#include "fixtures.hpp"

namespace ib::sim {
namespace {

constexpr std::string_view shrine = R"(
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ......P..#..........
    ....................
    ....................
    ....................)";

/// A harmless boss at [15, 7]. Its head, which grows back, stands behind the wall at [15, 6].
Scenario headed_boss(const std::string& more = "") {
    const auto with_head = [](Rules& rules) {
        TankKind head = *find_named(rules.enemies, "drone");
        head.name = "head";
        head.letter = 0;
        head.health = 2;
        head.regrow = 2;
        rules.enemies.push_back(head);
    };
    return Scenario(
        shrine,
        "enemy = [{ kind = 'drone', at = [15, 7], facing = 0, speed = 0, health = 5, boss = true, "
        "next_phase = 'last', parts = [{ kind = 'head', right = -1 }] }]\n" +
            more,
        {.amend_rules = [&](Rules& rules) {
            with_head(rules);
            TankKind last = rules.enemies.back();
            last.name = "last";
            last.health = 4;
            last.boss = true;
            rules.enemies.push_back(last);
        }});
}

/// As any shot but a bend would leave it.
void cut_down(Scenario& battle, std::size_t enemy) {
    find_by_id(battle.staged().tanks, battle.enemy(enemy).id)->health = 0;
    battle.run_ticks(1);
}

std::string laying(const std::string& patches) {
    return "wave = [{ after = 0, terrain = [" + patches + "] }]\n";
}

} // namespace

TEST(Bosses, OneBarCountsEveryPartAndPhase) {
    Scenario battle = headed_boss();
    const auto health = [&] { return battle.frame().bosses.at(0).health; };
    EXPECT_EQ(battle.frame().bosses.at(0).phases, (std::vector{7, 4}));
    EXPECT_EQ(health(), 11);
    --find_by_id(battle.staged().tanks, battle.enemy(1).id)->health;
    battle.run_ticks(1);
    EXPECT_EQ(health(), 10);
    cut_down(battle, 1);
    EXPECT_EQ(health(), 9);
    cut_down(battle, 0);
    EXPECT_EQ(health(), 4);
    EXPECT_EQ(battle.frame().bosses.at(0).phases, (std::vector{7, 4}));
}

TEST(Bosses, APartGrowsBackAndShieldsTheHullAgain) {
    Scenario battle = headed_boss();
    cut_down(battle, 1);
    battle.run(1);
    EXPECT_FALSE(battle.enemy().shielded());
    EXPECT_NEAR(battle.frame().stumps.at(0).progress, 0.5F, 0.02F);
    ASSERT_TRUE(battle.run_until(EventKind::tank_arrived, 1.1F));
    EXPECT_TRUE(battle.enemy().shielded());
    EXPECT_EQ(battle.frame().bosses.at(0).health, 11);
}

TEST(Bosses, APartThatABendDestroysStaysDead) {
    Scenario battle = headed_boss();
    const Vec2 aim = battle.player().position + direction(-50) * 3;
    battle.press(aimed_at(aim, {.lock = true}));
    battle.press(aimed_at(aim, {.missile = true}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_destroyed, 3));
    EXPECT_FALSE(battle.run_until(EventKind::tank_arrived, 4));
}

TEST(Bosses, StumpsDoNotOutliveTheirPhase) {
    Scenario battle = headed_boss();
    cut_down(battle, 1);
    cut_down(battle, 0);
    EXPECT_FALSE(battle.run_until(EventKind::tank_arrived, 4));
}

TEST(Bosses, AWaveComesWithItsPhase) {
    Scenario battle = headed_boss("wave = [{ when_phase = 2 }]");
    cut_down(battle, 1);
    EXPECT_EQ(battle.count(EventKind::wave_announced), 0);
    cut_down(battle, 0);
    EXPECT_EQ(battle.count(EventKind::wave_announced), 1);
}

TEST(Groundworks, AreShownFirstAndThenStopTanksShotsAndRoutes) {
    Scenario battle("P.....d", laying("{ kind = 'steel', from = [3, 0] }"));
    battle.run(1);
    EXPECT_EQ(battle.frame().patches.at(0).surface, Surface::steel);
    const Terrain& terrain = battle.world().terrain;
    EXPECT_TRUE(terrain.clear_between({0.5F, 0.5F}, {6.5F, 0.5F}));
    ASSERT_TRUE(battle.run_until(EventKind::terrain_laid, 1));
    EXPECT_TRUE(battle.frame().patches.empty());
    EXPECT_EQ(battle.frame().tile_changes.size(), 1U);
    EXPECT_FALSE(terrain.clear_between({0.5F, 0.5F}, {6.5F, 0.5F}));
    EXPECT_FALSE(terrain.routes().connected({0, 0}, {6, 0}));
    battle.run(2, driving({1, 0}));
    EXPECT_NEAR(battle.player().position.x, 2.6F, 0.05F);
}

TEST(Groundworks, OpenTheMiddleOfALongWallAndLeaveItsEnds) {
    const auto depth_reached = [](const std::string& top_row) {
        Scenario battle(top_row + "\n#####\n.....\n....d", laying("{ kind = 'floor', from = [2, 1] }"));
        battle.run(2);
        battle.run(1, driving({0, 1}));
        return battle.player().position.y;
    };
    EXPECT_GT(depth_reached("..P.."), 3);
    EXPECT_LT(depth_reached("P...."), 1);
    EXPECT_LT(depth_reached("....P"), 1);
}

TEST(Groundworks, LeaveNoTankOrPickUpInAWall) {
    Scenario battle("P+x.d.........t....", laying("{ kind = 'steel', from = [0, 0], to = [15, 0] }"));
    ASSERT_TRUE(battle.run_until(EventKind::terrain_laid, 2));
    const World& world = battle.world();
    for (const Tank& tank : world.tanks) {
        EXPECT_FALSE(world.terrain.under(tank.position).stops_tanks) << tank.kind->name;
    }
    EXPECT_FALSE(world.terrain.under(world.pickups.at(0).position).stops_tanks);
    EXPECT_TRUE(world.props.empty());
}

TEST(Groundworks, LeaveAnIslandWhereTheyWouldCoverAllGround) {
    Scenario battle("P....", laying("{ kind = 'water', from = [0, 0], to = [4, 0] }"));
    ASSERT_TRUE(battle.run_until(EventKind::terrain_laid, 2));
    EXPECT_FALSE(battle.world().terrain.at({0, 0}).stops_tanks);
    EXPECT_TRUE(battle.world().terrain.at({1, 0}).stops_tanks);
}

TEST(Groundworks, EnemiesTakeANewBridge) {
    Scenario battle("P....~~~~........", "enemy = [{ kind = 'rammer', at = [16, 0], alert = true }]\n" +
                                             laying("{ kind = 'floor', from = [5, 0], to = [8, 0] }"));
    EXPECT_TRUE(battle.run_until(EventKind::rammed, 12));
}

} // namespace ib::sim
