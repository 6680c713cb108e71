#include "fixtures.hpp"
#include "tools/range/engagement.hpp"

namespace ib::sim {
namespace {

constexpr std::array all_laws{Guidance::pursuit, Guidance::lead, Guidance::pid, Guidance::proportional};

/// The time to hit a target that crosses at right angles from range 60, with no delay or turn limit.
Seconds crossing_time(Guidance law) {
    Weapon weapon = range::reference_missile(shipped_weapon("missile"), law);
    weapon.homing.start_delay = 0;
    weapon.homing.turn_rate = 100'000;
    const auto result = range::fly_engagement(
        weapon, {.range = 60, .target_speed = 15, .target_heading = 90, .hit_radius = 0.3F});
    EXPECT_TRUE(result.hit);
    return result.time;
}

Flight level_flight(const Weapon& weapon) {
    Random random(1);
    return launch_flight(weapon, {}, 0, random);
}

} // namespace

TEST(Guidance, MeetsTheClosedFormsForACrossingTarget) {
    const float pursuit = 60.0F * 30 / (30 * 30 - 15 * 15);
    const float best = 60 / std::sqrt(30.0F * 30 - 15 * 15);
    EXPECT_NEAR(crossing_time(Guidance::pursuit), pursuit, 0.03 * pursuit);
    EXPECT_NEAR(crossing_time(Guidance::lead), best, 0.03 * best);
    EXPECT_NEAR(crossing_time(Guidance::proportional), 2.35, 0.03 * 2.35);
}

TEST(Guidance, ProportionalNavigationWinsTheReferenceEngagement) {
    const auto proportional = range::fly_reference(shipped_weapon("missile"), Guidance::proportional);
    const auto pursuit = range::fly_reference(shipped_weapon("missile"), Guidance::pursuit);
    EXPECT_EQ(proportional.forward.cases, 324);
    EXPECT_EQ(proportional.wide.cases, 432);
    EXPECT_GE(proportional.forward.hits, 315);
    EXPECT_GE(proportional.wide.hits, 365);
    EXPECT_LT(proportional.forward.mean_turning, pursuit.forward.mean_turning);
    EXPECT_LT(proportional.wide.mean_turning, pursuit.wide.mean_turning);
}

TEST(Guidance, ProportionalNavigationCorrectsForACrosswindFarBetterThanPursuit) {
    const auto proportional = range::fly_reference(shipped_weapon("missile"), Guidance::proportional);
    const auto pursuit = range::fly_reference(shipped_weapon("missile"), Guidance::pursuit);
    EXPECT_EQ(proportional.crosswind.hits, proportional.crosswind.cases);
    EXPECT_LT(proportional.crosswind.mean_turning, 0.6 * pursuit.crosswind.mean_turning);
    EXPECT_LT(proportional.crosswind.mean_straying, 0.75 * pursuit.crosswind.mean_straying);
    EXPECT_LT(proportional.crosswind.mean_last_turn, 0.1 * pursuit.crosswind.mean_last_turn);
}

TEST(Guidance, PidHitsAsOftenAsPursuitAndFliesSteadily) {
    const auto pid = range::fly_reference(shipped_weapon("missile"), Guidance::pid);
    const auto pursuit = range::fly_reference(shipped_weapon("missile"), Guidance::pursuit);
    EXPECT_GE(pid.forward.hits, pursuit.forward.hits);
    EXPECT_GE(pid.wide.hits, pursuit.wide.hits);
    EXPECT_LT(pid.forward.mean_turning, 1.2 * pursuit.forward.mean_turning);
}

TEST(Guidance, HeadingTurnsNTimesAsFarAsTheLineOfSight) {
    for (const int ratio : {3, 4, 5}) {
        Scenario battle(open_field(30, 30, {2, 10}),
                        runner({20, 8}, {20, 28}, 3) +
                            fmt::format("[missile]\nnavigation_ratio = {}\nstart_delay = 0", ratio));
        battle.run(0.5F, {});
        battle.press(aimed_at(battle.enemy().position, {.missile = true, .lock = true}));
        const auto heading = [&] { return battle.world().missiles.at(0).flight.heading; };
        const auto sight = [&] {
            return bearing(battle.world().missiles.at(0).flight.position, battle.enemy().position);
        };
        const Degrees first_heading = heading();
        const Degrees first_sight = sight();
        battle.run(1.1F);
        EXPECT_NEAR((heading() - first_heading) / (sight() - first_sight), ratio, 0.1 * ratio);
        EXPECT_GT(heading(), sight() + 10) << "it points ahead of the target, not at it";
        EXPECT_TRUE(battle.run_until(EventKind::tank_hit, 1));
    }
}

TEST(Guidance, ProportionalNavigationFliesStraightOnAConstantBearing) {
    Flight flight = level_flight(shipped_weapon("missile"));
    HomingTarget target{
        .position = {12, -3}, .velocity = {0, 3}, .hit_radius = 0.5F}; // both reach (12, 0) in 1 s
    for (int tick = 0; tick < 55; ++tick) {
        target.position += target.velocity * tick_seconds;
        fly(flight, target);
    }
    EXPECT_NEAR(flight.heading, 0, 0.05);
}

TEST(Guidance, EveryLawTurnsTheShortWayAcrossTheSeam) {
    for (const Guidance law : all_laws) {
        Weapon weapon = shipped_weapon("missile");
        weapon.homing.guidance = law;
        Flight flight = level_flight(weapon);
        flight.heading = 170;
        for (int tick = 0; tick < 20; ++tick) {
            fly(flight, HomingTarget{.position = direction(-160) * 15, .hit_radius = 0.5F});
        }
        EXPECT_GT(flight.turn_rate, 0) << name_of(law);
    }
}

TEST(Guidance, EveryLawIsSafeAtZeroRange) {
    for (const Guidance law : all_laws) {
        Homing homing = shipped_weapon("missile").homing;
        homing.guidance = law;
        const Engagement on_top{.position = {4, 4}, .heading = 30, .speed = 12, .target = {4, 4}};
        EXPECT_EQ(guided_turn(on_top, observe({}, on_top, homing), homing), 0) << name_of(law);
    }
}

TEST(Guidance, LeadCanBeFixedOrKeptForFastTargets) {
    const Engagement now{.speed = 12, .target = {24, 0}, .target_velocity = {0, 3}};
    EXPECT_EQ(lead_point(now, {}), (Vec2{24, 6}));
    EXPECT_EQ(lead_point(now, {.lead_time = 0.5F}), (Vec2{24, 1.5F}));
    EXPECT_EQ(lead_point(now, {.lead_threshold = 0.33F}), now.target);
}

TEST(Guidance, PidDoesNotWindUpWhileItsTurnIsAtTheLimit) {
    const Homing homing = shipped_weapon("missile").homing;
    const auto error_summed = [&](Degrees off) {
        Seeker seeker;
        for (int tick = 0; tick < 30; ++tick) {
            seeker = observe(seeker, {.speed = 12, .target = direction(off) * 10}, homing);
        }
        return seeker.error_sum;
    };
    EXPECT_EQ(error_summed(150), 0);
    EXPECT_GT(error_summed(2), 0);
}

TEST(Flight, AMotorGathersSpeedAndDragTakesItAway) {
    Weapon weapon = shipped_weapon("missile");
    weapon.homing.launch_speed = 0.5F;
    weapon.homing.motor = 12;
    weapon.homing.burn_time = 1;
    weapon.homing.drag = 0.5F;
    Flight flight = level_flight(weapon);
    const auto speed_at = [&](Seconds time) {
        while (flight.age < to_ticks(time)) {
            fly(flight, std::nullopt);
        }
        return flight.speed;
    };
    EXPECT_NEAR(speed_at(0.25F), 9, 0.01);
    EXPECT_NEAR(speed_at(1), 12, 0.01);
    EXPECT_NEAR(speed_at(2), 12 * std::exp(-0.5), 0.05);
}

TEST(Flight, ItCanSlowNearItsTarget) {
    Weapon weapon = shipped_weapon("missile");
    weapon.homing.close_range = 4;
    weapon.homing.close_speed = 0.5F;
    Flight flight = level_flight(weapon);
    fly(flight, HomingTarget{.position = {10, 0}});
    EXPECT_EQ(flight.speed, 12);
    fly(flight, HomingTarget{.position = {2, 0}});
    EXPECT_EQ(flight.speed, 6);
}

TEST(Flight, EachMissileOfASalvoDrawsItsOwnSettings) {
    Weapon weapon = shipped_weapon("missile");
    weapon.homing.variation = 1;
    Random random(3);
    float lowest = 10;
    float highest = 0;
    for (int missile = 0; missile < 200; ++missile) {
        const Homing drawn = launch_flight(weapon, {}, 0, random).homing;
        lowest = std::min(lowest, drawn.navigation_ratio);
        highest = std::max(highest, drawn.navigation_ratio);
        ASSERT_NEAR(drawn.turn_rate, 240, 240 * 0.171);
        ASSERT_NEAR(drawn.start_delay, 0.2, 0.101);
    }
    EXPECT_NEAR(lowest, 3.5, 0.05);
    EXPECT_NEAR(highest, 4.5, 0.05);
}

TEST(Ballistics, ALobLandsOnItsGoalDespiteGravityAndDrag) {
    Weapon weapon = shipped_weapon("mortar");
    for (const float drag : {0.0F, 0.3F, 2.0F}) {
        weapon.air_drag = drag;
        Trajectory lob = solve_lob(weapon, {1, 1}, {10, 13});
        float peak = 0;
        while (!fall(lob, weapon)) {
            peak = std::max(peak, lob.height);
        }
        EXPECT_LT(distance(lob.position, {10, 13}), 0.01) << drag;
        EXPECT_NEAR(lob.height, 0, 0.01);
        EXPECT_GT(peak, 2);
    }
    EXPECT_EQ(solve_lob(weapon, {}, {100, 0}).landing, (Vec2{weapon.range, 0}));
}

} // namespace ib::sim
