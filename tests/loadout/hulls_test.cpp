#include "bot/bot_scenario.hpp"

namespace ib::test {
namespace {

constexpr Vec2 east{1, 0};

ScenarioOptions in_a(std::string hull) {
    return {.loadout = {std::move(hull)}};
}

TEST(Hulls, EachIsWorseThanTheStandardOneInSomething) {
    const Rules rules = shipped_rules();
    const TankKind& usual = rules.player;
    ASSERT_EQ(rules.hulls.size(), 5U);
    for (const auto& [name, tank] : std::span(rules.hulls).subspan(1)) {
        EXPECT_TRUE(tank.health < usual.health || tank.speed < usual.speed ||
                    tank.launcher->magazine < usual.launcher->magazine)
            << name;
        EXPECT_TRUE(exists(source_folder() / "data/sprites/tanks" / (tank.sprite + "_hull.svg"))) << name;
    }
}

TEST(Hulls, TheHedgehogLaunchesSevenMissilesWhileItsCannonFiresTwice) {
    Scenario battle("P......~#d", "", in_a("hedgehog"));
    battle.run(2.3F, {.fire = true, .missile = true});
    EXPECT_EQ(battle.count(EventKind::missile_fired), 7);
    EXPECT_EQ(battle.count(EventKind::shell_fired), 2);
}

TEST(Hulls, ShotsGlanceOffTheRhinosFrontAndHurtItsBack) {
    Scenario facing("P~~~~t", "", in_a("rhino"));
    EXPECT_TRUE(facing.run_until(EventKind::deflected, 8));
    EXPECT_EQ(wounds_of(facing.player()), 0);

    Scenario turned_away("t~~~~P", "", in_a("rhino"));
    EXPECT_TRUE(turned_away.run_until(EventKind::tank_hit, 8));
}

TEST(Hulls, TheRhinoRamsOnlyWhileItBoosts) {
    Scenario battle("P..t", "", in_a("rhino"));
    battle.run(1.5F, driving(east));
    EXPECT_EQ(wounds_of(battle.enemy()), 0);
    EXPECT_EQ(battle.frame().cockpits[0].boost_style, BoostStyle::ram);
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 0.2F, driving(east, {.boost = true})));
}

TEST(Hulls, OneTapCarriesTheHareOverMoltenMetalUnhurt) {
    Scenario battle("P.&&......~#d", "", in_a("hare"));
    battle.run_ticks(10, driving(east));
    battle.press(driving(east, {.boost = true}));
    battle.run(0.6F);
    EXPECT_GT(battle.player().position.x, 4);
    EXPECT_EQ(wounds_of(battle.player()), 0);
    EXPECT_FALSE(battle.frame().cockpits[0].boost_ready);
    battle.run(1.2F);
    EXPECT_TRUE(battle.frame().cockpits[0].boost_ready);

    Scenario with_no_dash("P.&&......~#d", "", in_a("hare"));
    with_no_dash.run(1, driving(east));
    EXPECT_GT(wounds_of(with_no_dash.player()), 0);
}

TEST(Hulls, TheCricketsShellFollowsItsLineAndHitsHarderForEachBounce) {
    const std::string turret = "enemy = [{ kind = 'turret', at = [9, 1], health = 9, gun = 'none' }]";
    Scenario battle("..........\nP.........\n..........", turret, in_a("cricket"));
    battle.run_ticks(2, aimed_at({2, 0}));
    EXPECT_EQ(battle.frame().player(0).sight_line.size(), 5U); // the muzzle, three bounces and the turret
    battle.press(aimed_at({2, 0}, {.fire = true}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 2));
    EXPECT_EQ(battle.count(EventKind::ricochet), 3);
    EXPECT_EQ(wounds_of(battle.enemy()), 4);
}

TEST(Hulls, ALevelsOwnChangesApplyOnTop) {
    const Scenario battle("P.d", "player = { health = 9, gun.damage = 2 }\nmissile.guidance = 'pursuit'",
                          in_a("hedgehog"));
    const TankKind& tank = battle.match().tank(0);
    EXPECT_EQ(tank.health, 9);
    EXPECT_EQ(tank.gun->damage, 2);
    EXPECT_GT(tank.gun->reload, 1);
    EXPECT_EQ(tank.launcher->homing.guidance, Guidance::pursuit);
    EXPECT_EQ(tank.launcher->magazine, 7);
}

TEST(Hulls, ALevelCanFixItsHull) {
    const Scenario battle("P.d", "hull = 'rhino'", in_a("hare"));
    EXPECT_TRUE(battle.match().tank(0).rams());
    EXPECT_EQ(match::loadout_played(battle.match().setup()).hull, "rhino");
    EXPECT_FALSE(Scenario("P.d", "hull = 'standard'", in_a("rhino")).match().tank(0).rams());
    EXPECT_THROW(Scenario("P.d", "hull = 'rino'"), std::runtime_error);
}

TEST(Hulls, APuzzleIsPlayedWithNoLoadout) {
    const Scenario battle("P.d", "puzzle.par = 1", {.loadout = {"rhino", {"mirror"}}});
    EXPECT_FALSE(battle.match().tank(0).rams());
    EXPECT_LT(battle.player().position.x, 1);
}

TEST(Hulls, EachSeatHasItsOwnAndAModifierReachesThemAll) {
    const Scenario battle("....\n.P..\n...d", "",
                          {.seats = 3, .loadout = {"hare", {"one_hit"}}, .later_hulls = {"rhino"}});
    EXPECT_EQ(battle.match().tank(0).sprite, "player_hare");
    EXPECT_EQ(battle.match().tank(1).sprite, "player_rhino");
    EXPECT_EQ(battle.match().tank(2).sprite, "player_hare");
    EXPECT_EQ(battle.player(1).max_health, 1);
}

TEST(TheBot, RamsWithTheRhino) {
    BotScenario battle("........\nP......t\n........", "player = { gun = 'none', launcher = 'none' }",
                       {.loadout = {"rhino"}});
    EXPECT_TRUE(battle.wins_within(5));
    EXPECT_EQ(battle.count(EventKind::rammed), 1);
}

TEST(TheBot, DashesThroughShellsThatItHasNoRoomToDodge) {
    const std::string corridor = "objective = { goal = 'survive', seconds = 15 }\n"
                                 "player = { gun = 'none', launcher = 'none' }\n"
                                 "enemy = [{ kind = 'turret', at = [9, 0], gun = 'gunner_cannon' }]";
    BotScenario hare("..P..~~~~.", corridor, {.loadout = {"hare"}});
    BotScenario standard("..P..~~~~.", corridor);
    hare.play(16);
    standard.play(16);
    EXPECT_GT(hare.count_of(Team::friendly, EventKind::boost_began), 0);
    EXPECT_LT(hare.wounds(), standard.wounds());
}

TEST(TheBot, FindsAWayInByTwoBouncesWithTheCricket) {
    const std::string_view map = "~~~~~~~\n"
                                 "~~#~~~~\n"
                                 "P~#~#~d\n"
                                 "~~~~#~~\n"
                                 "~~~~#~~";
    EXPECT_TRUE(BotScenario(map, "player.launcher = 'none'", {.loadout = {"cricket"}}).wins_within(15));
    EXPECT_FALSE(BotScenario(map, "player.launcher = 'none'").wins_within(15));
}

} // namespace
} // namespace ib::test
