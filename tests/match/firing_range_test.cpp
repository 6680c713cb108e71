#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "tools/range/firing_range.hpp"

#include <gtest/gtest.h>

namespace ib::match {

class FiringRange : public testing::Test {
protected:
    Rules rules = test::shipped_rules();
    Diagnostics problems;
    RangePlan plan = read_range(test::source_folder() / "data/range.toml", rules, problems).value();
    RangeShot shot = plan.first_shot;

    RangeTrack fly() const { return run_range(rules, plan, shot).tracks.at(0); }
};

TEST_F(FiringRange, InEveryLaneProportionalNavigationHitsSoonerThanPursuitAndTurnsLess) {
    shot.laws = {Guidance::pursuit, Guidance::lead, Guidance::pid, Guidance::proportional};
    for (shot.lane = 0; shot.lane < plan.lanes.size(); ++shot.lane) {
        const RangeRun run = run_range(rules, plan, shot);
        const RangeTrack& pursuit = run.tracks.at(0);
        const RangeTrack& proportional = run.tracks.at(3);
        EXPECT_TRUE(proportional.hit) << shot.lane;
        EXPECT_LT(proportional.duration(), pursuit.duration()) << shot.lane;
        EXPECT_LT(proportional.turning, pursuit.turning) << shot.lane;
    }
}

TEST_F(FiringRange, EachSliderChangesTheFlight) {
    const RangeTrack before = fly();
    for (float RangeShot::* const slider :
         {&RangeShot::navigation_ratio, &RangeShot::speed, &RangeShot::turn_rate}) {
        shot = plan.first_shot;
        shot.*slider *= 0.7F;
        EXPECT_NE(fly().points, before.points);
    }
}

TEST_F(FiringRange, AMissReportsHowNearItCame) {
    EXPECT_LT(fly().miss_distance, 0.3);
    shot.turn_rate = 30;
    shot.launch = -30;
    EXPECT_FALSE(fly().hit);
    EXPECT_GT(fly().miss_distance, 1);
}

TEST_F(FiringRange, TheResultsHoldWhateverHarmTheDataGivesTheMissile) {
    shot.laws = {Guidance::pursuit, Guidance::proportional};
    for (const int damage : {0, 1'000'000}) {
        Weapon& missile = *plan.field.player.launcher;
        missile.damage = missile.blast.damage = damage;
        for (const RangeTrack& track : run_range(rules, plan, shot).tracks) {
            EXPECT_TRUE(track.hit) << name_of(track.law) << " with a damage of " << damage;
        }
    }
}

TEST_F(FiringRange, ItsDroneRidesAloneEvenIfTheDataGivesDronesParts) {
    std::ranges::find(rules.enemies, "drone", &TankKind::name)->parts = {{"truck", 0, 1}};
    EXPECT_EQ(run_range(rules, plan, shot).frames.front().tanks.size(), 2U);
}

} // namespace ib::match
