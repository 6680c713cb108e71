#include "triggers.hpp"

namespace ib::sim {
namespace {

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
