#include "rules/survival/score.hpp"
#include "run.hpp"
#include "support/scenario.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace ib::test {
namespace {

survival::Combo combo_after(int kills) {
    survival::Combo combo(6, 10);
    for (int kill = 0; kill < kills; ++kill) {
        combo.kill();
    }
    return combo;
}

TEST(Combo, RisesAStepWithEachKillUpToItsLimit) {
    EXPECT_EQ(combo_after(0).multiplier(), 1);
    EXPECT_EQ(combo_after(3).multiplier(), 4);
    EXPECT_EQ(combo_after(30).multiplier(), 10);
}

TEST(Combo, HigherStepsRunOutFaster) {
    survival::Combo combo = combo_after(3);
    for (const Seconds lasts : {2.0F, 3.0F, 6.0F}) {
        Ticks ticks = 0;
        EXPECT_EQ(combo.meter(), 1);
        for (const int step = combo.multiplier(); combo.multiplier() == step; ++ticks) {
            combo.cool();
        }
        EXPECT_EQ(ticks, to_ticks(lasts));
    }
    EXPECT_EQ(combo.multiplier(), 1);
}

TEST(Combo, AHitCostsHalfOfIt) {
    survival::Combo combo = combo_after(6);
    combo.hurt();
    EXPECT_EQ(combo.multiplier(), 4);
}

TEST(Score, CountsTheComboAndAFlawlessWave) {
    survival::Plan plan = drill_plan();
    plan.groups = {{.tanks = {"drone", "drone", "drone"}}};
    SurvivalRun run(plan);
    ASSERT_TRUE(run.clear_wave());
    EXPECT_EQ(run.standing().score, 100 + 200 + 300 + plan.score.wave_bonus * plan.score.flawless_factor);

    run.run_until([] { return false; }, 30);
    EXPECT_EQ(run.standing().multiplier, 4) << "it holds while there is nothing to shoot";
}

TEST(Score, AWaveInWhichThePlayerWasHitIsNotFlawless) {
    survival::Plan plan = drill_plan();
    plan.worths = {{"gunner", 100}};
    plan.groups = {{.tanks = {"gunner"}}};
    SurvivalRun run(plan);
    ASSERT_TRUE(run.run_until([&] { return run.player().health < run.player().max_health; }, 30));
    ASSERT_TRUE(run.clear_wave());
    EXPECT_EQ(run.standing().score, 100 + plan.score.wave_bonus);
}

TEST(Score, ATrickIsWorthMoreTheLongerTheStreak) {
    const survival::Plan plan = shipped_plan();
    Scenario battle("P");
    sim::World& world = battle.staged();
    world.players()[0].streak.length = 3;
    world.post({.kind = EventKind::trick, .name = "bend", .by = battle.player().id});
    survival::Scorer scorer(plan);
    scorer.watch(world);
    EXPECT_EQ(scorer.standing().score, 150);
}

TEST(Score, StopsAtTheGreatestThatTheTableHolds) {
    const survival::Plan plan = shipped_plan();
    survival::Scorer scorer(plan);
    scorer.award(AwardReason::bounty, {}, 1'500'000'000);
    scorer.award(AwardReason::bounty, {}, 1'500'000'000, 10);
    EXPECT_EQ(scorer.standing().score, std::numeric_limits<int>::max());
}

} // namespace
} // namespace ib::test
