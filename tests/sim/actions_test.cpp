#include "triggers.hpp"

namespace ib::sim {
namespace {

const std::string_view two_rooms = ".....#.......\n"
                                   ".P...........\n"
                                   ".....#.......";
const std::string trap = trigger("enter = [[6, 0], [12, 2]]", "{ terrain = 'steel', from = [5, 1] }");

TEST(Doors, AWallIsAnnouncedAndThenLeavesNobodyInsideIt) {
    Scenario battle(open_field(9, 3, {4, 1}),
                    trigger("", "{ terrain = 'steel', from = [3, 0], to = [5, 2] }"));
    battle.run(1);
    EXPECT_EQ(battle.frame().patches.size(), 1U);
    EXPECT_FALSE(is_wall(battle, {4, 1}));
    ASSERT_TRUE(battle.run_until(EventKind::terrain_laid, 1));
    EXPECT_TRUE(is_wall(battle, {4, 1}));
    EXPECT_FALSE(is_wall(battle, tile_at(battle.player().position)));
}

TEST(Doors, OneThatIsToldToOpenWhileItShutsEndsOpen) {
    Scenario battle("P....", trigger("", "{ terrain = 'steel', from = [3, 0] }") +
                                 trigger("after = 0.5", "{ terrain = 'floor', from = [3, 0] }"));
    battle.run(4);
    EXPECT_EQ(battle.count(EventKind::terrain_laid), 2);
    EXPECT_FALSE(is_wall(battle, {3, 0}));
}

TEST(Doors, APlayerWhoBacksOutIsNotShutOut) {
    Scenario battle(two_rooms, trap);
    ASSERT_TRUE(battle.run_until([&] { return firings(battle).times > 0; }, 3, eastwards));
    battle.run(1.4F, driving({-1, 0}));
    ASSERT_LT(battle.player().position.x, 5);
    ASSERT_TRUE(battle.run_until(EventKind::terrain_laid, 1));
    EXPECT_GT(battle.player().position.x, 6);
}

TEST(Doors, NorIsAFriendWhoLagsBehind) {
    Scenario battle(two_rooms, trap, {.seats = 2});
    battle.staged().players()[1].body.place({0.5F, 0.5F});
    ASSERT_TRUE(battle.run_until(EventKind::terrain_laid, 5, eastwards));
    EXPECT_GT(battle.player(1).position.x, 6);
}

TEST(Doors, APlayerWhoHasGoneOnAheadIsLeftThere) {
    Scenario battle(two_rooms, trigger("enter = [[3, 0], [4, 2]]", "{ terrain = 'water', from = [5, 1] }"));
    ASSERT_TRUE(battle.run_until(EventKind::terrain_laid, 5, eastwards));
    EXPECT_GT(battle.player().position.x, 6);
}

TEST(Actions, ASleeperDoesNothingUntilItIsWoken) {
    Scenario battle(open_field(12, 3, {1, 1}),
                    "[[enemy]]\nkind = 'gunner'\nat = [6, 1]\nasleep = true\ntag = 'guard'\n" +
                        trigger("after = 6", "{ wake = 'guard' }"));
    EXPECT_FALSE(battle.run_until(EventKind::shell_fired, 5.9F));
    EXPECT_EQ(battle.frame().tanks[1].mark, Mark::asleep);
    EXPECT_EQ(battle.enemy().position, centre_of({6, 1}));
    EXPECT_TRUE(battle.run_until(EventKind::shell_fired, 5));
}

TEST(Actions, ASleeperWakesWhenItIsHit) {
    Scenario battle("P.....", "[[enemy]]\nkind = 'gunner'\nat = [5, 0]\nasleep = true\nhealth = 99\n");
    ASSERT_TRUE(battle.run_until(EventKind::tank_hit, 2, {.fire = true}));
    EXPECT_NE(battle.frame().tanks[1].mark, Mark::asleep);
}

TEST(Actions, ATankThatIsSentGoesEvenIfItLandsLaterAndHasAFight) {
    Scenario battle(open_field(20, 7, {1, 3}),
                    trigger("",
                            "{ enemies = [{ kind = 'gunner', at = [5, 3], alert = true, tag = 'runner' }] },"
                            "{ send = 'runner', to = [18, 5] }"),
                    {.assists = {.invulnerable = true}});
    ASSERT_TRUE(battle.run_until(EventKind::tank_arrived, 2));
    EXPECT_TRUE(
        battle.run_until([&] { return distance(battle.enemy().position, centre_of({18, 5})) < 1.6F; }, 15));
}

TEST(Actions, ATankIsMovedToTheNearestRoom) {
    Scenario battle("P.#...#\n..#...#", trigger("", "{ move = 'player', to = [6, 0] }"), {.seats = 2});
    battle.press({});
    EXPECT_EQ(tile_at(battle.player(0).position), (Tile{5, 0}));
    EXPECT_GT(battle.player(1).position.x, 3);
    EXPECT_GE(distance(battle.player(0).position, battle.player(1).position), 2 * battle.player().radius());
}

TEST(Actions, DestroySetsOffBarrelsAndFellsTanks) {
    Scenario battle("P........o....", "prop = { kind = 'barrel', at = [9, 0], tag = 'charge' }\n" +
                                          dummy_at({13, 0}, "tag = 'charge'") +
                                          trigger("after = 1", "{ destroy = 'charge' }"));
    battle.run(3);
    EXPECT_EQ(battle.count(EventKind::prop_broken), 1);
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
}

TEST(Actions, ASwitchThatIsResetCanBePressedAgain) {
    Scenario battle("P......",
                    "switch = { at = [3, 0], tag = 'bell' }\n" +
                        trigger("pressed = 'bell'", "", "name = 'rung'\nrepeat = true") +
                        trigger("after = 2, since = 'rung'", "{ reset = 'bell' }", "repeat = true"));
    battle.run(4, eastwards);
    EXPECT_FALSE(battle.frame().switches.at(0).pressed);
    battle.run(2, driving({-1, 0}));
    EXPECT_EQ(firings(battle).times, 2);
}

TEST(Actions, AnAllyThatIsBroughtIsNoEnemyToDestroy) {
    Scenario battle(open_field(12, 5, {1, 2}),
                    skittle({11, 4}, "pin") +
                        trigger("after = 0.1", "{ allies = [{ kind = 'truck', at = [4, 0] }] }"));
    battle.run(2);
    EXPECT_EQ(std::ranges::count_if(battle.world().tanks, &Tank::is_ally), 1);
    finish_off(battle);
    EXPECT_EQ(battle.world().outcome, Outcome::won);
}

TEST(Actions, AnEscortCanBeBroughtAndGivenItsExitLater) {
    Scenario battle(open_field(8, 5, {3, 4}),
                    by_triggers + trigger("after = 0.1",
                                          "{ allies = [{ kind = 'truck', at = [1, 1], marked = true }] "
                                          "}, { objective = 'Home', goal = 'escort', at = [6, 1] }"));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 15));
}

TEST(Actions, TheLightFadesAndTheMusicChanges) {
    Scenario battle("P..", trigger("after = 1", "{ light = 'dark', fade = 2 }, { music = 'Marsh' }"));
    battle.run(0.9F);
    EXPECT_EQ(battle.frame().darkness, 0);
    EXPECT_EQ(battle.frame().music, "");
    battle.run(1.1F);
    EXPECT_NEAR(battle.frame().darkness, 0.5F, 0.02F);
    EXPECT_EQ(battle.frame().music, "marsh");
    battle.run(1.1F);
    EXPECT_EQ(battle.frame().darkness, 1);
}

TEST(Radio, LinesTakeTurnsAndPlayGoesOn) {
    Scenario battle("P....", trigger("", "{ say = 'One.', speaker = 'Ada' }, { say = 'Two.' }"));
    battle.run(1, eastwards);
    EXPECT_GT(battle.player().position.x, 2);
    EXPECT_EQ(battle.frame().radio.value().speaker, "Ada");
    EXPECT_EQ(battle.count(EventKind::radio), 1);
    ASSERT_TRUE(battle.run_until(EventKind::radio, 3));
    EXPECT_EQ(battle.frame().radio.value().text, "Two.");
    battle.run(3);
    EXPECT_FALSE(battle.frame().radio);
}

} // namespace

} // namespace ib::sim
