#include "rules/sim/triggers/conditions.hpp"
#include "triggers.hpp"

namespace ib::sim {
namespace {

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

} // namespace

} // namespace ib::sim
