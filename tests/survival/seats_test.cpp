#include "rules/sim/battle/spawning.hpp"
#include "run.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

/// With that upgrade alone on offer.
SurvivalRun run_for_two(std::string_view upgrade) {
    survival::Plan plan = drill_plan();
    plan.upgrades = {*find_named(plan.upgrades, upgrade)};
    plan.upgrades.front().from_wave = 1;
    return SurvivalRun(plan, 1, {}, 2);
}

sim::World& staged(SurvivalRun& run) {
    return const_cast<sim::World&>(run.world());
}

void skip_to_offer(SurvivalRun& run) {
    ASSERT_TRUE(run.run_until(
        [&] {
            for (sim::Tank& enemy : std::span(staged(run).tanks).subspan(2)) {
                enemy.health = 0;
            }
            return run.standing().choosing();
        },
        15));
}

TEST(SurvivalSeats, EachTakesAnUpgradeOfTheirOwnAndTheWaveWaitsForBoth) {
    SurvivalRun run(drill_plan(), 1, {}, 2);
    skip_to_offer(run);
    const Standing dealt = run.standing();
    run.tick({.choice = 2}, 1);
    run.tick({.choice = 1}, 1);
    EXPECT_EQ(run.wave(), 1);
    EXPECT_TRUE(run.standing().offer_to(1).empty());
    EXPECT_TRUE(run.standing().upgrades_of(0).empty());
    run.tick({.choice = 3}, 0);
    EXPECT_EQ(run.wave(), 2);
    const Standing after = run.standing();
    ASSERT_EQ(after.upgrades_of(1).size(), 1U);
    EXPECT_EQ(after.upgrades_of(1).at(0).name, dealt.offer_to(1).at(1).name);
    EXPECT_EQ(after.upgrades_of(0).at(0).name, dealt.offer_to(0).at(2).name);
    EXPECT_FALSE(after.choice_ends_in);
}

TEST(SurvivalSeats, EitherAloneGetsPastAChoiceButCannotHurryTheOther) {
    for (const Seat quick : {0, 1}) {
        SurvivalRun run = run_for_two("armour");
        skip_to_offer(run);
        EXPECT_FALSE(run.run_until([&] { return run.wave() == 2; }, 30));
        run.tick({.choice = 1}, quick);
        EXPECT_EQ(run.standing().choice_ends_in, 15);
        EXPECT_EQ(run.player(quick).health, run.player(1 - quick).health + 2);
        for (Ticks tick = 0; tick < to_ticks(14.9F); ++tick) {
            run.tick({.choice = 1}, quick);
        }
        EXPECT_EQ(run.wave(), 1);
        EXPECT_TRUE(run.run_until([&] { return run.wave() == 2; }, 0.2F));
        EXPECT_EQ(run.player(0).health, run.player(1).health);
    }
}

TEST(SurvivalSeats, ARepairIsOfferedOnlyToTheOneWhoIsHurt) {
    SurvivalRun run = run_for_two("repair");
    staged(run).players()[1].health = 1;
    skip_to_offer(run);
    EXPECT_TRUE(run.standing().offer_to(0).empty());
    run.tick({.choice = 1}, 1);
    EXPECT_EQ(wounds_of(run.player(1)), 0);
    EXPECT_EQ(run.wave(), 2);
}

TEST(SurvivalSeats, TheRunGoesOnWhileOneLivesAndTheEndOfAWaveRevivesTheRest) {
    SurvivalRun run = run_for_two("armour");
    staged(run).players()[1].body.place(run.player(1).position + Vec2{4, 0});
    staged(run).players()[0].health = 0;
    skip_to_offer(run);
    EXPECT_TRUE(run.player(0).alive());
    EXPECT_EQ(run.player(1).contribution.revives, 0);

    staged(run).players()[0].health = staged(run).players()[1].health = 0;
    run.tick();
    EXPECT_EQ(run.match.outcome(), Outcome::lost);
}

TEST(SurvivalSeats, MoreSeatsMeetLargerWaves) {
    int before = 0;
    for (const std::size_t seats : {1, 2, 4}) {
        SurvivalRun run(drill_plan(), 1, {}, seats);
        run.tick();
        const int total = run.match.frame().objective.total;
        EXPECT_GT(total, before);
        before = total;
    }
}

TEST(SurvivalSeats, ALandingWaitsForAnyPlayerWhoIsUnderIt) {
    SurvivalRun run = run_for_two("armour");
    ASSERT_TRUE(run.run_until([&] { return !run.world().progress.arrivals.empty(); }, 1));
    const std::vector<sim::Arrival>& arrivals = run.world().progress.arrivals;
    const EnemyPlacement* first = arrivals.front().placement;
    staged(run).players()[1].body.place(sim::start_of(*first));
    EXPECT_FALSE(run.run_until([&] { return arrivals.empty() || arrivals.front().placement != first; }, 5));
}

} // namespace
} // namespace ib::test
