#include "rules/sim/battle/spawning.hpp"
#include "rules/survival/waves.hpp"
#include "run.hpp"
#include "support/scenario.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ib::test {
namespace {

std::set<std::string> kinds_in(const survival::WaveContents& contents) {
    std::set<std::string> kinds;
    for (const auto& group : contents.groups) {
        kinds.insert(group.begin(), group.end());
    }
    return kinds;
}

TEST(Waves, BringInTheWholeRosterAFewKindsAtATime) {
    const survival::Plan plan = shipped_plan();
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        std::set<std::string> met;
        for (int wave = 1; wave <= 13; ++wave) {
            const std::size_t before = met.size();
            met.merge(kinds_in(survival::contents_of_wave(plan, seed, wave)));
            EXPECT_LE(met.size(), before + 2) << "wave " << wave;
        }
        for (const survival::Worth& worth : plan.worths) {
            EXPECT_TRUE(met.contains(worth.name)) << worth.name;
        }
    }
}

TEST(Waves, EveryFifthIsLedByABoss) {
    const survival::Plan plan = shipped_plan();
    for (int wave = 1; wave <= 30; ++wave) {
        const std::string leader = survival::contents_of_wave(plan, 1, wave).groups.front().front();
        EXPECT_EQ(find_named(survival_rules()->enemies, leader)->boss, wave % 5 == 0) << "wave " << wave;
    }
}

TEST(Waves, KeepGrowingAndNeverOverflow) {
    const survival::WavePlan plan = shipped_plan().waves;
    for (int wave = 1; wave < 50; ++wave) {
        EXPECT_GT(survival::budget_of(plan, wave + 1), survival::budget_of(plan, wave));
    }
    EXPECT_GE(survival::budget_of(plan, 2'000'000'000), survival::budget_of(plan, 50));
}

TEST(Waves, ABossFindsRoomInEveryArena) {
    survival::Plan plan = shipped_plan();
    plan.waves.boss_every = 1;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        std::ranges::rotate(plan.waves.bosses, plan.waves.bosses.begin() + 1);
        SurvivalRun run(plan, seed);
        ASSERT_TRUE(run.run_until([&] { return run.world().tanks.size() > 1; }, 3)) << "seed " << seed;
        EXPECT_TRUE(run.world().tanks[1].kind->boss);
        EXPECT_GE(distance(run.world().tanks[1].position, run.player().position), 4);
    }
}

TEST(Waves, ALandingWaitsWhileThePlayerIsUnderIt) {
    survival::Plan plan = drill_plan();
    plan.waves.landing_distance = 2;
    int held_back = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        SurvivalRun run(plan, seed);
        ASSERT_TRUE(run.run_until([&] { return !run.world().progress.arrivals.empty(); }, 1));
        const Vec2 landing = sim::start_of(*run.world().progress.arrivals.front().placement);
        while (run.world().tanks.size() == 1 && run.match.ticks() < to_ticks(4)) {
            run.tick(driving(landing - run.player().position));
        }
        const bool landed = run.world().tanks.size() > 1;
        EXPECT_TRUE(!landed || distance(run.player().position, landing) > 1) << "seed " << seed;
        held_back += landed ? 0 : 1;
    }
    EXPECT_GT(held_back, 0);
}

TEST(Waves, TheNextComesAnywayIfOneIsLeftStanding) {
    SurvivalRun run(drill_plan());
    EXPECT_FALSE(run.run_until([&] { return run.wave() == 2; }, run.plan->waves.overtime - 1));
    EXPECT_TRUE(run.run_until([&] { return run.wave() == 2; }, 2));
    EXPECT_TRUE(run.standing().upgrades.empty());
}

TEST(Waves, LateOnesAreVeterans) {
    survival::Plan plan = drill_plan();
    plan.waves.veterans_from = 1;
    plan.waves.veteran_health = 2;
    SurvivalRun run(plan);
    ASSERT_TRUE(run.run_until([&] { return run.world().tanks.size() > 1; }, 3));
    EXPECT_EQ(run.world().tanks[1].health, 3);
    EXPECT_LT(run.world().difficulty.enemy_reload, 1);
}

TEST(Waves, OnlyTheFirstBossIsSlowed) {
    const survival::WavePlan plan{.boss_every = 5, .first_boss_zeal = 0.5F};
    EXPECT_FLOAT_EQ(survival::zeal_of(plan, 4), 1);
    EXPECT_FLOAT_EQ(survival::zeal_of(plan, 5), 0.5F);
    EXPECT_FLOAT_EQ(survival::zeal_of(plan, 10), 1);
}

TEST(Waves, DestroyAPlayerWhoSitsStill) {
    SurvivalRun run(shipped_plan());
    EXPECT_TRUE(run.run_until([&] { return run.match.outcome() == Outcome::lost; }, 120));
}

TEST(Waves, LeaveBoundedLitter) {
    survival::Plan plan = drill_plan();
    plan.worths = {{"truck", 100}};
    plan.groups = {{.tanks = {"truck"}}};
    plan.waves.pickup_chance = 1;
    plan.waves.most_wrecks = plan.waves.most_pickups = 2;
    plan.upgrades = {{.name = "nothing", .ranks = 0}};
    SurvivalRun run(plan);
    for (int wave = 1; wave <= 6; ++wave) {
        ASSERT_TRUE(run.clear_wave());
        run.tick({.choice = 1});
    }
    EXPECT_EQ(run.world().props.size(), 2U);
    EXPECT_EQ(run.world().pickups.size(), 2U);
}

} // namespace
} // namespace ib::test
