#include "fixtures.hpp"
#include "rules/sim/triggers/conditions.hpp"

namespace ib::sim {
namespace {

const Command eastwards = driving({1, 0});

std::string trigger(std::string_view when, std::string_view actions = "", std::string_view more = "") {
    return fmt::format("[[trigger]]\nwhen = {{ {} }}\ndo = [{}]\n{}\n", when, actions, more);
}

/// The text of a drone that stands still, and falls to one shell.
std::string skittle(Tile tile, std::string_view tag) {
    return fmt::format("[[enemy]]\nkind = 'drone'\nat = [{}, {}]\nhealth = 1\nspeed = 0\ntag = '{}'\n",
                       tile.x, tile.y, tag);
}

const std::string by_triggers = "[objective]\ngoal = 'triggers'\n";

Count firings(const Scenario& battle, std::size_t index = 0) {
    return battle.world().story.triggers.at(index).fired;
}

bool is_wall(const Scenario& battle, Tile tile) {
    return battle.world().terrain.at(tile).stops_tanks;
}

/// And lets a tick pass.
void finish_off(Scenario& battle, std::size_t enemy = 0) {
    find_by_id(battle.staged().tanks, battle.enemy(enemy).id)->health = 0;
    battle.press({});
}

TEST(Conditions, TimeRunsFromTheStartOrFromAnotherTrigger) {
    Scenario battle("P..",
                    trigger("after = 0.5, since = 'First'") + trigger("after = 1", "", "name = 'first'"));
    battle.run(3);
    EXPECT_EQ(firings(battle, 1).last, 60);
    EXPECT_EQ(firings(battle, 0).last, 90);
    EXPECT_EQ(firings(battle, 0).times, 1);
}

TEST(Conditions, AnyPlayerAloneCanEnterAnArea) {
    Scenario battle(open_field(12, 5, {1, 2}), trigger("enter = [[8, 4], [6, 0]]"), {.seats = 2});
    battle.hold(1, eastwards);
    ASSERT_TRUE(battle.run_until([&] { return firings(battle).times > 0; }, 4));
    EXPECT_EQ(tile_at(battle.player(1).position).x, 6);
    EXPECT_EQ(tile_at(battle.player(0).position).x, 1);
}

TEST(Conditions, WhoAsksAfterATaggedTankAndNotThePlayer) {
    Scenario battle(open_field(12, 5, {9, 4}), runner({1, 0}, {10, 0}, 4) + "tag = 'hare'\n" +
                                                   trigger("enter = [[8, 0], [11, 4]], who = 'hare'"));
    ASSERT_TRUE(battle.run_until([&] { return firings(battle).times > 0; }, 10));
    EXPECT_EQ(tile_at(battle.enemy().position).x, 8);
}

TEST(Conditions, DestroyedWaitsForAllWithTheTagUnlessItCounts) {
    Scenario battle("P.......", by_triggers + skittle({3, 0}, "pin") + skittle({5, 0}, "pin") +
                                    skittle({7, 0}, "other") + trigger("destroyed = 'pin'") +
                                    trigger("destroyed = 'pin', count = 1") + trigger("left = 1"));
    finish_off(battle);
    EXPECT_EQ(std::tuple(firings(battle, 0).times, firings(battle, 1).times, firings(battle, 2).times),
              std::tuple(0, 1, 0));
    finish_off(battle);
    EXPECT_EQ(std::tuple(firings(battle, 0).times, firings(battle, 1).times, firings(battle, 2).times),
              std::tuple(1, 1, 1));
}

TEST(Conditions, NothingIsDestroyedBeforeItHasCome) {
    Scenario battle("P.....", by_triggers + trigger("destroyed = 'late'") +
                                  trigger("did = 'boost'",
                                          "{ enemies = [{ kind = 'drone', at = [5, 0], tag = 'late' }] }"));
    battle.run(1);
    battle.run(0.1F, driving({-1, 0}, {.boost = true}));
    ASSERT_TRUE(battle.run_until(EventKind::tank_arrived, 2));
    EXPECT_EQ(firings(battle).times, 0);
    finish_off(battle);
    EXPECT_EQ(firings(battle).times, 1);
}

TEST(Conditions, ATaggedPropSwitchAndPickUpEachHaveTheirFate) {
    Scenario battle("P.S....x", "prop = { kind = 'crate', at = [7, 0], tag = 'loot' }\n"
                                "pickup = { kind = 'shield', at = [2, 0], tag = 'loot' }\n"
                                "switch = { at = [4, 0], tag = 'loot' }\n" +
                                    trigger("taken = 'loot'") + trigger("pressed = 'loot'") +
                                    trigger("destroyed = 'loot'"));
    EXPECT_EQ(battle.world().props.size(), 1U) << "a table that tags a letter describes it";
    ASSERT_TRUE(battle.run_until(EventKind::picked_up, 2, eastwards));
    EXPECT_EQ(std::pair(firings(battle, 0).times, firings(battle, 1).times), std::pair(1, 0));
    ASSERT_TRUE(battle.run_until(EventKind::switch_pressed, 2, eastwards));
    EXPECT_EQ(std::pair(firings(battle, 1).times, firings(battle, 2).times), std::pair(1, 0));
    ASSERT_TRUE(battle.run_until(EventKind::prop_broken, 4, aimed_at({7.5F, 0.5F}, {.fire = true})));
    EXPECT_EQ(firings(battle, 2).times, 1);
}

TEST(Conditions, HealthIsAShareAndOneBlowThatKillsStillCounts) {
    Scenario battle("P....", "player.health = 10\n" + by_triggers + skittle({4, 0}, "frail") +
                                 trigger("health = 0.3") + trigger("health = 0.5, who = 'frail'"));
    battle.staged().players()[0].health = 4;
    battle.press({});
    EXPECT_EQ(firings(battle, 0).times + firings(battle, 1).times, 0);
    battle.staged().players()[0].health = 3;
    finish_off(battle);
    EXPECT_EQ(firings(battle, 0).times + firings(battle, 1).times, 2);
}

TEST(Conditions, ATrickIsTheOneThatTheRulesJudged) {
    Scenario battle("P.....\n......", by_triggers + skittle({4, 0}, "pin") + trigger("trick = 'bank'") +
                                          trigger("trick = 'bend'"));
    ASSERT_TRUE(battle.run_until(EventKind::trick, 3, aimed_at({2.5F, 2}, {.fire = true})));
    EXPECT_EQ(std::pair(firings(battle, 0).times, firings(battle, 1).times), std::pair(1, 0));
}

TEST(Conditions, APhaseIsABosssNext) {
    Scenario battle(open_field(20, 9, {1, 4}),
                    "[[enemy]]\nkind = 'drone'\nat = [15, 4]\nnext_phase = 'scout'\n" + trigger("phase = 2"));
    battle.run(0.5F);
    EXPECT_EQ(firings(battle).times, 0);
    finish_off(battle);
    EXPECT_EQ(firings(battle).times, 1);
}

TEST(Conditions, AllAnyAndNotNest) {
    Scenario battle("P",
                    trigger("any = [{ after = 9 }, { all = [{ after = 1 }, { not = { after = 2 } }] }]") +
                        trigger("after = 2, not = [{ after = 9 }, { after = 1 }]"));
    battle.run(3);
    EXPECT_EQ(firings(battle, 0).last, 60);
    EXPECT_EQ(firings(battle, 1).times, 0);
}

TEST(Conditions, OneCanBeAskedWithNoTrigger) {
    Scenario battle("P....");
    const Condition never_fired{when::None{{{when::Did{Deed::fire}}}}};
    battle.run(1);
    EXPECT_TRUE(holds(battle.world(), never_fired));
    battle.run(1, {.fire = true});
    EXPECT_FALSE(holds(battle.world(), never_fired));
}

TEST(Conditions, AWaveOrAGateWithANameCanBeWaitedFor) {
    Scenario battle("P...=", "gate = { from = [4, 0], switches = [[2, 0]], name = 'door' }\n"
                             "wave = { after = 3, name = 'rush' }\n" +
                                 trigger("fired = 'door'") + trigger("after = 1, since = 'rush'"));
    ASSERT_TRUE(battle.run_until(EventKind::gate_opened, 2, eastwards));
    EXPECT_EQ(firings(battle, 0).times, 1);
    battle.run(5);
    EXPECT_EQ(firings(battle, 1).last, 240);
}

TEST(Repeats, OnceForEachEntryAndNotWhileThePlayerStays) {
    Scenario battle("P.......", trigger("enter = [[4, 0], [7, 0]]", "", "repeat = true"));
    battle.run(3, eastwards);
    EXPECT_EQ(firings(battle).times, 1);
    battle.run(3, driving({-1, 0}));
    battle.run(3, eastwards);
    EXPECT_EQ(firings(battle).times, 2);
}

TEST(Repeats, OnceForEachThingThatItCounts) {
    Scenario battle("P.......", trigger("did = 'fire'", "", "repeat = true"));
    battle.run(3, {.fire = true});
    EXPECT_GT(firings(battle).times, 2);
    EXPECT_EQ(firings(battle).times, battle.count(EventKind::shell_fired));
}

TEST(Repeats, ADoorKeepsItsBeatUntilItIsStopped) {
    Scenario battle(
        "P....",
        trigger("after = 1, not = { after = 10 }", "{ terrain = 'steel', from = [3, 0], warning = 0.5 }",
                "name = 'shut'\nevery = 2") +
            trigger("after = 1.5, since = 'shut'", "{ terrain = 'floor', from = [3, 0] }", "repeat = true"));
    std::string seen;
    for (int second = 0; second < 13; ++second) {
        battle.run(1);
        seen += is_wall(battle, {3, 0}) ? '#' : '.';
    }
    EXPECT_EQ(seen, ".#.#.#.#.#...");
}

TEST(Repeats, TriggersThatSetEachOtherOffFireOnceATick) {
    Scenario battle("P",
                    trigger("any = [{ fired = 'pong' }, { after = 0 }]", "", "name = 'ping'\nrepeat = true") +
                        trigger("fired = 'ping'", "", "name = 'pong'\nrepeat = true"));
    battle.run_ticks(100);
    EXPECT_EQ(firings(battle, 0).times, 100);
    EXPECT_EQ(firings(battle, 1).times, 100);
}

TEST(Repeats, NothingPilesUp) {
    Scenario battle(
        "P~...",
        by_triggers + trigger("",
                              "{ props = [{ kind = 'crate', at = [2, 0] }] },"
                              "{ pickups = [{ kind = 'repair', at = [3, 0] }] },"
                              "{ enemies = [{ kind = 'drone', at = [4, 0], speed = 0 }] }, { say = 'Again' }",
                              "every = 0.1"));
    battle.run(10);
    const World& world = battle.world();
    EXPECT_EQ(
        std::tuple(world.props.size(), world.pickups.size(), battle.enemy_count(), world.story.radio.size()),
        std::tuple(1U, 1U, 1, 1U));
}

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

TEST(Story, AnAmbushThatIsNeverSprungHoldsUpNoVictory) {
    Scenario battle("P.d...", trigger("enter = [[5, 0]]", "{ enemies = [{ kind = 'drone', at = [0, 0] }] }"));
    finish_off(battle);
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
}

TEST(Story, NoVictorySlipsIntoAPause) {
    Scenario battle("P.d...",
                    trigger("after = 2, since = 'clear'", "{ enemies = [{ kind = 'drone', at = [5, 0] }] }") +
                        trigger("left = 0", "", "name = 'clear'"));
    finish_off(battle);
    ASSERT_TRUE(battle.run_until(EventKind::tank_arrived, 4));
    EXPECT_EQ(battle.frame().objective.total, 2);
    finish_off(battle);
    EXPECT_EQ(battle.match().outcome(), Outcome::won);
}

TEST(Story, ANewGoalTakesThePlaceOfOneThatIsMetInTheSameTick) {
    Scenario battle("P.d",
                    trigger("left = 0, after = 1", "{ objective = 'Wait', goal = 'survive', seconds = 2 }"));
    battle.run(1);
    finish_off(battle);
    EXPECT_EQ(battle.frame().objective.text, "Wait");
    ASSERT_TRUE(battle.run_until(EventKind::battle_won, 3));
    EXPECT_EQ(battle.match().ticks(), 61 + 120);
}

TEST(Story, AnObjectivePointsOutAPlaceAndTaggedThings) {
    Scenario battle("P....",
                    "switch = { at = [4, 0], tag = 'it' }\n" + dummy_at({2, 0}, "tag = 'it'") +
                        trigger("", "{ objective = '', marker = [3, 0], target = 'it', countdown = 5 }"));
    battle.run(2.5F);
    const Frame frame = battle.frame();
    EXPECT_EQ(frame.objective.goal, Goal::destroy_all);
    EXPECT_EQ(frame.objective.countdown, 3);
    EXPECT_TRUE(frame.tanks[1].marked);
    ASSERT_EQ(frame.objective.markers.size(), 2U);
    EXPECT_EQ(frame.objective.markers[0].position, centre_of({3, 0}));
    EXPECT_TRUE(frame.objective.markers[1].to_shoot);
}

TEST(Story, AScriptedObjectiveCountsItsTargetsIfATriggerWaitsForThemAll) {
    const auto count_after_a_kill = [](std::string_view when) {
        Scenario battle("P....", "objective = { goal = 'triggers', target = 'pins' }\n" +
                                     skittle({2, 0}, "pins") + skittle({4, 0}, "pins") +
                                     trigger(when, "{ say = 'Good' }") +
                                     trigger("after = 99", "{ outcome = 'won' }"));
        EXPECT_TRUE(battle.run_until(EventKind::tank_destroyed, 5, {.fire = true}));
        battle.run(0.1F);
        const ObjectiveState state = battle.frame().objective;
        finish_off(battle);
        battle.run(1);
        EXPECT_EQ(battle.world().outcome, Outcome::running) << "the count wins nothing";
        return std::pair(state.done, state.total);
    };
    EXPECT_EQ(count_after_a_kill("destroyed = 'pins'"), std::pair(1, 2));
    EXPECT_EQ(count_after_a_kill("destroyed = 'pins', count = 1"), std::pair(0, 0));
}

TEST(Story, OnlyATriggerWinsALevelThatSaysSo) {
    Scenario battle("P.d", by_triggers + trigger("after = 2", "{ outcome = 'won' }"));
    finish_off(battle);
    ASSERT_TRUE(battle.run_until(EventKind::battle_won, 3));
    EXPECT_EQ(battle.match().ticks(), 120);
}

TEST(Story, ATriggersDefeatHasItsReasonAndComesBeforeTheGoal) {
    Scenario battle("P..",
                    skittle({2, 0}, "witness") +
                        trigger("destroyed = 'witness'", "{ outcome = 'lost', reason = 'We needed him.' }"));
    finish_off(battle);
    EXPECT_EQ(battle.match().outcome(), Outcome::lost);
    EXPECT_EQ(battle.frame().objective.reason, "We needed him.");
}

const std::string courier = by_triggers + skittle({2, 0}, "courier") +
                            trigger("enter = [[4, 0]], who = 'courier'", "", "name = 'home'") +
                            trigger("after = 1, since = 'home'", "{ outcome = 'won' }");

TEST(Story, OneThatCanNoLongerBeWonIsLost) {
    Scenario battle("P....", courier);
    EXPECT_FALSE(battle.run_until(EventKind::battle_lost, 2));
    finish_off(battle);
    battle.run(1);
    EXPECT_EQ(battle.frame().objective.defeat, Defeat::hopeless);
}

TEST(Story, UnlessItsOwnEndingOrAnotherChanceIsOnTheWay) {
    Scenario ended("P....",
                   courier + trigger("destroyed = 'courier'", "", "name = 'gone'") +
                       trigger("after = 3, since = 'gone'", "{ outcome = 'lost', reason = 'Too late.' }"));
    finish_off(ended);
    ended.run(4);
    EXPECT_EQ(ended.frame().objective.reason, "Too late.");

    Scenario spared("P....",
                    courier + trigger("did = 'fire'",
                                      "{ enemies = [{ kind = 'drone', at = [4, 0], tag = 'courier' }] }"));
    finish_off(spared);
    EXPECT_FALSE(spared.run_until(EventKind::battle_lost, 3));
}

TEST(Hints, EachGivesWayOnceItIsFollowedAndHasBeenUpLongEnough) {
    Scenario battle(
        "P........",
        "hint = [{ text = 'a', until = 'fire' }, { text = 'b', until = 'fire' }, { text = 'c' }]");
    ASSERT_TRUE(battle.run_until(EventKind::shell_fired, 1, {.fire = true}));
    EXPECT_TRUE(battle.frame().hint.followed);
    battle.run(4);
    EXPECT_EQ(battle.frame().hint.number, 1) << "the one shot does not count twice";
    EXPECT_EQ(battle.frame().hint.shown, shortest_hint);
    battle.press({.fire = true});
    battle.run(1);
    EXPECT_EQ(battle.frame().hint.number, 2);
    battle.run(5.5F);
    EXPECT_EQ(battle.frame().hint.number, 3);
}

} // namespace
} // namespace ib::sim
