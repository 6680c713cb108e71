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
    ASSERT_TRUE(run.run_until([&] { return run.world().tanks.size() > 2; }, 5));
    staged(run).tanks.back().health = 0;
    ASSERT_TRUE(run.run_until([&] { return !run.standing().offer.empty(); }, 10));
}

TEST(SurvivalSeats, AnySeatTakesTheUpgradeOnceAndForEveryone) {
    SurvivalRun run = run_for_two("armour");
    skip_to_offer(run);
    run.tick({.choice = 1}, 1);
    EXPECT_EQ(run.wave(), 2);
    skip_to_offer(run);
    run.match.tick(std::array{Command{.choice = 1}, Command{.choice = 1}});
    EXPECT_EQ(run.wave(), 3);
    EXPECT_EQ(run.standing().upgrades.at(0).rank, 2);
    EXPECT_EQ(run.player(0).health, survival_rules()->player.health + 4);
    EXPECT_EQ(run.player(1).health, run.player(0).health);
}

TEST(SurvivalSeats, ARepairIsOfferedForTheWorstHurt) {
    SurvivalRun run = run_for_two("repair");
    staged(run).players()[1].health = 1;
    skip_to_offer(run);
    run.tick({.choice = 1});
    EXPECT_EQ(wounds_of(run.player(1)), 0);
}

TEST(SurvivalSeats, TheRunGoesOnWhileOneLivesAndNoUpgradeRaisesTheDead) {
    SurvivalRun run = run_for_two("armour");
    staged(run).players()[0].health = 0;
    skip_to_offer(run);
    run.tick({.choice = 1}, 1);
    EXPECT_EQ(run.wave(), 2);
    EXPECT_FALSE(run.player(0).alive());

    staged(run).players()[1].health = 0;
    run.tick();
    EXPECT_EQ(run.match.outcome(), Outcome::lost);
}

TEST(SurvivalSeats, ALandingWaitsForAnyPlayerWhoIsUnderIt) {
    SurvivalRun run = run_for_two("armour");
    ASSERT_TRUE(run.run_until([&] { return !run.world().progress.arrivals.empty(); }, 1));
    staged(run).players()[1].body.place(sim::start_of(*run.world().progress.arrivals.front().placement));
    EXPECT_FALSE(run.run_until([&] { return run.world().tanks.size() > 2; }, 5));
}

} // namespace
} // namespace ib::test
