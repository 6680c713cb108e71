#include "rules/survival/upgrades.hpp"
#include "run.hpp"
#include "support/scenario.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ib::test {
namespace {

/// Just after taking that upgrade, as the second wave begins.
SurvivalRun fitted_with(std::string_view name, survival::Plan plan = drill_plan()) {
    survival::Upgrade upgrade = *find_named(plan.upgrades, name);
    upgrade.from_wave = 1;
    plan.upgrades = {upgrade};
    SurvivalRun run(std::move(plan));
    EXPECT_TRUE(run.clear_wave());
    run.tick({.choice = 1});
    return run;
}

TEST(Upgrades, TheNextWaveWaitsForAChoiceThatIsOnOffer) {
    SurvivalRun run(drill_plan());
    run.tick({.choice = 1});
    ASSERT_TRUE(run.clear_wave());
    const std::vector<UpgradeState> offer = run.standing().offer;
    ASSERT_EQ(offer.size(), 3U);
    run.tick({.choice = 4});
    EXPECT_FALSE(run.run_until([&] { return run.wave() == 2; }, 2 * run.plan->waves.overtime));

    run.tick({.choice = 2});
    EXPECT_EQ(run.wave(), 2);
    ASSERT_EQ(run.standing().upgrades.size(), 1U);
    EXPECT_EQ(run.standing().upgrades.front().name, offer[1].name);
}

TEST(Upgrades, SpreadFiresThreeShellsAndTwinTwoMissiles) {
    SurvivalRun spread = fitted_with("spread");
    const std::size_t before = spread.world().shells.size();
    spread.tick({.fire = true});
    EXPECT_EQ(spread.world().shells.size(), before + 3);

    SurvivalRun twin = fitted_with("twin");
    twin.tick({.missile = true});
    EXPECT_EQ(twin.world().missiles.size(), 2U);
}

TEST(Upgrades, ArmourAndMagazinesComeFull) {
    EXPECT_EQ(fitted_with("armour").player().health, survival_rules()->player.health + 2);
    EXPECT_EQ(fitted_with("magazine").player().launcher.rounds,
              survival_rules()->player.launcher->magazine + 2);
}

TEST(Upgrades, TheRamDestroysWhatItBoostsInto) {
    SurvivalRun run = fitted_with("ram");
    ASSERT_TRUE(run.run_until([&] { return run.world().tanks.size() > 1; }, 3));
    for (Ticks left = to_ticks(8); left > 0 && run.world().tanks.size() > 1; --left) {
        const Vec2 gap = run.world().tanks[1].position - run.player().position;
        run.tick(driving(normalized(gap), {.boost = length(gap) < 3}));
    }
    EXPECT_EQ(run.standing().kills, 2);
}

TEST(Upgrades, CookOffTakesAHuddleWithOneShot) {
    survival::Plan plan = drill_plan();
    plan.groups = {{.tanks = {"drone", "drone", "drone"}}};
    SurvivalRun run = fitted_with("cook_off", plan);
    while (run.standing().kills == 3 && run.match.ticks() < to_ticks(40)) {
        run.tick(run.attack());
    }
    EXPECT_EQ(run.standing().kills, 6);
}

TEST(Upgrades, AMineLaidBeforeARefitKeepsItsOldWeapon) {
    survival::Plan plan = drill_plan();
    plan.upgrades = {*find_named(plan.upgrades, "engine")};
    SurvivalRun run = fitted_with("engine", plan);
    run.tick({.mine = true});
    ASSERT_TRUE(run.clear_wave());
    run.tick({.choice = 1});
    ASSERT_EQ(run.world().mines.size(), 1U);
    EXPECT_NE(run.world().mines.front().origin.weapon, run.player().mines.weapon);
    EXPECT_EQ(run.world().mines.front().origin.weapon->name, "mine");
}

TEST(Upgrades, NoneIsOfferedBeyondItsRanksAndTheWavesGoOnWhenAllAreTaken) {
    survival::Plan plan = drill_plan();
    plan.upgrades = {{.name = "once"}, {.name = "twice", .ranks = 2}};
    SurvivalRun run(plan);
    for (int taken = 0; taken < 3; ++taken) {
        ASSERT_TRUE(run.clear_wave());
        run.tick({.choice = 1});
    }
    EXPECT_FALSE(run.clear_wave());
    EXPECT_GT(run.wave(), 5);
    EXPECT_EQ(find_named(run.standing().upgrades, "twice")->rank, 2);
}

TEST(Upgrades, AnOfferSpansThreeBranchesAndHasARepairOnlyWhenItIsOfUse) {
    const survival::Plan plan = shipped_plan();
    const survival::Upgrades upgrades(plan.upgrades);
    const survival::Upgrade* repair = find_named(plan.upgrades, "repair");
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const auto whole = upgrades.offer({.health = 5, .max_health = 5}, 4, Random(seed));
        ASSERT_EQ(whole.size(), 3U);
        EXPECT_EQ((std::set{whole[0]->branch, whole[1]->branch, whole[2]->branch}.size()), 3U);
        EXPECT_EQ(std::ranges::count(whole, repair), 0);
        EXPECT_EQ(std::ranges::count(upgrades.offer({.health = 2, .max_health = 5}, 4, Random(seed)), repair),
                  1);
    }
}

TEST(Tweaks, ReachIntoTablesAndStayWithinTheLimitsOfData) {
    TankKind kind = survival_rules()->player;
    apply({"launcher.blast.radius", Operation::set, 3}, kind);
    apply({"gun.reload", Operation::scale, -1}, kind);
    apply({"gun.bounces", Operation::add, 1000}, kind);
    EXPECT_EQ(kind.launcher->blast.radius, 3);
    EXPECT_GT(kind.gun->reload, 0);
    EXPECT_EQ(kind.gun->bounces, 20);
    EXPECT_EQ(kind.gun->blast.radius, 0);
}

} // namespace
} // namespace ib::test
