#include "tools/range/engagement.hpp"

#include "rules/sim/flight/flight.hpp"
#include "rules/sim/shots/sight.hpp"

#include <initializer_list>

namespace ib::range {
namespace {

Degrees evasive_turn_rate(Evasion evasion, Ticks tick) {
    switch (evasion) {
    case Evasion::circling: return 45;
    // Reverses after half a second, then every second, so that it keeps its mean course.
    case Evasion::weaving: return (tick + ticks_per_second / 2) / ticks_per_second % 2 == 0 ? 90 : -90;
    default: return 0;
    }
}

std::vector<Engagement> reference_cases(std::initializer_list<Degrees> launches) {
    std::vector<Engagement> cases;
    for (const Degrees launch : launches) {
        for (const float range : {30.0F, 45.0F, 60.0F}) {
            for (int heading = 0; heading < 360; heading += 30) {
                for (const Evasion evasion : {Evasion::straight, Evasion::circling, Evasion::weaving}) {
                    cases.push_back({.launch = launch,
                                     .range = range,
                                     .target_speed = 15,
                                     .target_heading = static_cast<Degrees>(heading),
                                     .evasion = evasion,
                                     .hit_radius = 1});
                }
            }
        }
    }
    return cases;
}

/// The target stands still and the launch is straight at it, so the wind is all that there is to correct.
std::vector<Engagement> crosswind_cases() {
    std::vector<Engagement> cases;
    for (const float range : {30.0F, 45.0F, 60.0F}) {
        for (const float wind : {3.0F, 6.0F, 9.0F, 12.0F, 15.0F}) {
            cases.push_back({.range = range, .hit_radius = 1, .wind = {0, wind}});
        }
    }
    return cases;
}

LawRecord record_over(const Weapon& weapon, const std::vector<Engagement>& cases) {
    LawRecord record{.cases = static_cast<int>(cases.size())};
    for (const Engagement& engagement : cases) {
        if (const EngagementResult result = fly_engagement(weapon, engagement); result.hit) {
            const float weight = 1 / static_cast<float>(++record.hits);
            record.mean_time = mix(record.mean_time, result.time, weight);
            record.mean_turning = mix(record.mean_turning, result.turning, weight);
            record.mean_last_turn = mix(record.mean_last_turn, result.last_turn, weight);
            record.mean_straying = mix(record.mean_straying, result.straying, weight);
        }
    }
    return record;
}

} // namespace

EngagementResult fly_engagement(const Weapon& weapon, const Engagement& engagement) {
    Random variation;
    sim::Flight flight = sim::launch_flight(weapon, {}, engagement.launch, variation);
    sim::HomingTarget target{.position = {engagement.range, 0},
                             .facing = engagement.target_heading,
                             .hit_radius = engagement.hit_radius};
    EngagementResult result;
    while (!result.hit && flight.age < to_ticks(weapon.lifetime)) {
        // In the battle's order: the target moves, and then the missile.
        target.facing += evasive_turn_rate(engagement.evasion, flight.age) * tick_seconds;
        target.velocity = direction(target.facing) * engagement.target_speed;
        const Vec2 from = flight.position;
        const Degrees seen_from = bearing(target.position, from);
        target.position += target.velocity * tick_seconds;
        sim::fly(flight, target, engagement.wind);

        const auto fraction = sim::reaches_disc(from, flight.position, target.position, target.hit_radius);
        result.hit = fraction.has_value();
        result.time = to_seconds(flight.age - 1) + fraction.value_or(1) * tick_seconds;
        result.turning += std::abs(flight.turn_rate) * tick_seconds;
        result.sharpest_turn = std::max(result.sharpest_turn, std::abs(flight.turn_rate));
        result.last_turn = std::abs(flight.turn_rate);
        result.straying = std::max(result.straying, std::abs(flight.position.y));
        result.circling += turn_between(seen_from, bearing(target.position, flight.position));
    }
    return result;
}

Weapon reference_missile(const Weapon& missile, Guidance guidance) {
    Weapon weapon = missile;
    weapon.speed = 30;
    weapon.lifetime = 5;
    weapon.homing.guidance = guidance;
    weapon.homing.turn_rate = 120;
    weapon.homing.navigation_ratio = 4;
    weapon.homing.start_delay = 0.2F;
    weapon.homing.variation = 0;
    return weapon;
}

ReferenceResult fly_reference(const Weapon& missile, Guidance guidance) {
    const Weapon weapon = reference_missile(missile, guidance);
    return {.guidance = guidance,
            .forward = record_over(weapon, reference_cases({-30, 0, 30})),
            .wide = record_over(weapon, reference_cases({-150, -90, 90, 180})),
            .crosswind = record_over(weapon, crosswind_cases())};
}

} // namespace ib::range
