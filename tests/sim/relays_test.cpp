#include "fixtures.hpp"

namespace ib::sim {
namespace {

std::string relay_link(Tile from, Tile to) {
    return fmt::format("[[prop]]\nkind = 'relay'\nat = [{}, {}]\nlink = [{}, {}]\n", from.x, from.y, to.x,
                       to.y);
}

/// Returns the arc that was shown for it.
Arc launch_at_relay(Scenario& battle, Tile relay) {
    battle.press(aimed_at(centre_of(relay), {.lock_at = AimPoint::at(centre_of(relay)), .preview = true}));
    Arc arc = battle.frame().cockpits[0].arcs.at(0);
    battle.press(aimed_at(centre_of(relay), {.missile = true}));
    return arc;
}

constexpr std::string_view three_corners = "P......@\n#######.\nt#####..\n.######.\n@......@";

TEST(Relays, AreLockedInTurnWithEnemiesNearestFirst) {
    Scenario battle("P..@..t..@");
    std::vector<float> locked;
    for (int press = 0; press < 3; ++press) {
        battle.press({.lock = true});
        locked.push_back(battle.frame().lockable(battle.player().lock).value().position.x);
    }
    EXPECT_EQ(locked, (std::vector{3.5F, 6.5F, 9.5F}));
}

TEST(Relays, SendAMissileAtTheNearestEnemyThatTheyCanSee) {
    Scenario battle("P....@#.\n####....\n####..*.\n####....\n####....\n####....",
                    dummy_at({7, 0}) + dummy_at({6, 2}) + dummy_at({4, 4}) + dummy_at({7, 5}));
    launch_at_relay(battle, {5, 0});
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 2));
    EXPECT_EQ(battle.events(EventKind::tank_hit)[0].subject, battle.enemy(2).id);
}

TEST(Relays, TakeAShotRoundThreeCornersWhichTheArcForetellsAndTheTricksJudgeWhole) {
    Scenario battle(three_corners, relay_link({7, 0}, {7, 4}) + relay_link({7, 4}, {0, 4}));
    ASSERT_EQ(battle.world().relays.size(), 3U);
    const Id turret = battle.enemy().id;
    const Arc arc = launch_at_relay(battle, {7, 0});
    EXPECT_EQ(arc.end, ArcEnd::target);
    EXPECT_EQ(arc.target, turret);
    EXPECT_EQ(arc.bend, Trick::hairpin);
    EXPECT_NEAR(arc.turned, 270, 2);
    EXPECT_TRUE(arc.comes_back);

    ASSERT_TRUE(battle.run_until(EventKind::battle_won, 3));
    EXPECT_EQ(battle.count(EventKind::relayed), 3);
    EXPECT_EQ(battle.events(EventKind::tank_hit)[0].at, arc.points.back());
    EXPECT_EQ(battle.events(EventKind::trick)[0].size, arc.turned);
    EXPECT_EQ(battle.count(EventKind::missile_returned), 1);
}

TEST(Relays, InALoopAreEachTakenOnceAndTheLastLooksForAnEnemy) {
    Scenario battle("P...@...@\n########.\n########.\n########t",
                    relay_link({4, 0}, {8, 0}) + relay_link({8, 0}, {4, 0}));
    launch_at_relay(battle, {4, 0});
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 2));
    EXPECT_EQ(battle.count(EventKind::relayed), 2);
}

TEST(Relays, WithNowhereToSendAMissileLetItFlyOn) {
    Scenario battle("P...@....#t", relay_link({4, 0}, {4, 0}));
    EXPECT_EQ(launch_at_relay(battle, {4, 0}).end, ArcEnd::obstacle);
    ASSERT_TRUE(battle.run_until(EventKind::wall_hit, 2));
    EXPECT_NEAR(battle.events(EventKind::wall_hit)[0].at.x, 9, 0.1F);
    EXPECT_EQ(battle.count(EventKind::relayed), 1);
}

TEST(Relays, CatchAMissileWithNoTargetButNotOneThatIsAfterAnEnemy) {
    constexpr std::string_view map = "P....@........\n#####.########\n#####.########";
    Scenario stray(map, dummy_at({5, 2}));
    stray.press(aimed_at({13, 0.5F}, {.missile = true}));
    EXPECT_TRUE(stray.run_until(EventKind::tank_hit, 2));

    Scenario locked(map, dummy_at({13, 0}) + dummy_at({5, 2}));
    locked.press(aimed_at({13, 0.5F}, {.missile = true, .lock_at = AimPoint::at({13, 0.5F})}));
    EXPECT_TRUE(locked.run_until(EventKind::tank_hit, 2));
    EXPECT_EQ(locked.count(EventKind::relayed), 0);
}

TEST(Relays, StopNeitherShellsNorTanks) {
    Scenario battle("P.@...", dummy_at({5, 0}));
    EXPECT_TRUE(battle.run_until(EventKind::tank_hit, 1, aimed_at({5, 0.5F}, {.fire = true})));
    battle.run(1, driving({1, 0}));
    EXPECT_GT(battle.player().position.x, 4);
}

TEST(Relays, SendOnAFlankerWithoutItsSwing) {
    Scenario battle(three_corners, "[missile]\nbase = 'flanker'\n" + relay_link({7, 0}, {7, 4}) +
                                       relay_link({7, 4}, {0, 4}));
    launch_at_relay(battle, {7, 0});
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 4));
}

} // namespace
} // namespace ib::sim
