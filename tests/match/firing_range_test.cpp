#include "base/core/files.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"
#include "tools/range/firing_range.hpp"

#include <gtest/gtest.h>

namespace ib::range {

class FiringRange : public testing::Test {
protected:
    Rules rules = test::shipped_rules();
    Diagnostics problems;
    Plan plan =
        parse_plan({"range.toml", read_file(test::source_folder() / "data/range.toml", problems).value()},
                   rules, problems)
            .value();
    Shot shot = plan.first_shot;

    Track track() const { return fly(rules, plan, shot).tracks.at(0); }
};

TEST_F(FiringRange, InEveryLaneProportionalNavigationHitsSoonerThanPursuitAndTurnsLess) {
    shot.laws = {Guidance::pursuit, Guidance::lead, Guidance::pid, Guidance::proportional};
    for (shot.lane = 0; shot.lane < plan.lanes.size(); ++shot.lane) {
        const range::Run run = fly(rules, plan, shot);
        const Track& pursuit = run.tracks.at(0);
        const Track& proportional = run.tracks.at(3);
        EXPECT_TRUE(proportional.hit) << shot.lane;
        EXPECT_LT(proportional.duration(), pursuit.duration()) << shot.lane;
        EXPECT_LT(proportional.turning, pursuit.turning) << shot.lane;
    }
}

TEST_F(FiringRange, EachSliderChangesTheFlight) {
    const Track before = track();
    for (float Shot::* const slider : {&Shot::navigation_ratio, &Shot::speed, &Shot::turn_rate}) {
        shot = plan.first_shot;
        shot.*slider *= 0.7F;
        EXPECT_NE(track().points, before.points);
    }
}

TEST_F(FiringRange, ACrosswindBlowsTheMissileAsideAndProportionalNavigationTurnsLessToAllowForIt) {
    plan.lanes.at(shot.lane).speed = 0.1F; // so that the wind is all that there is to allow for
    shot.launch = 0;
    shot.laws = {Guidance::proportional, Guidance::pursuit};
    const Vec2 in_calm = track().points.at(9);
    for (const float wind : {-3.0F, 3.0F}) {
        shot.wind = wind;
        const range::Run run = fly(rules, plan, shot);
        EXPECT_NEAR(run.tracks[0].points.at(9).x - in_calm.x, wind / 6, 0.01F);
        EXPECT_TRUE(run.tracks[0].hit);
        EXPECT_LT(run.tracks[0].turning, run.tracks[1].turning);
    }
}

TEST_F(FiringRange, AMissReportsHowNearItCame) {
    EXPECT_LT(track().miss_distance, 0.3);
    shot.turn_rate = 30;
    shot.launch = -30;
    EXPECT_FALSE(track().hit);
    EXPECT_GT(track().miss_distance, 1);
}

TEST_F(FiringRange, TheResultsHoldWhateverHarmTheDataGivesTheMissile) {
    shot.laws = {Guidance::pursuit, Guidance::proportional};
    for (const int damage : {0, 1'000'000}) {
        Weapon& missile = *plan.field.player.launcher;
        missile.damage = missile.blast.damage = damage;
        for (const Track& flown : fly(rules, plan, shot).tracks) {
            EXPECT_TRUE(flown.hit) << name_of(flown.law) << " with a damage of " << damage;
        }
    }
}

TEST_F(FiringRange, ItsDroneRidesAloneEvenIfTheDataGivesDronesParts) {
    std::ranges::find(rules.enemies, "drone", &TankKind::name)->parts = {{"truck", 0, 1}};
    EXPECT_EQ(fly(rules, plan, shot).frames.front().tanks.size(), 2U);
}

} // namespace ib::range
