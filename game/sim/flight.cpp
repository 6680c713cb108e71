#include "sim/flight.hpp"

namespace ib::sim {
namespace {

/// A flanker goes straight in once it is this near the bearing that it was making for.
constexpr Degrees flank_tolerance = 30;
/// It swings round by at most this much at a time, so its path goes round the target and not over it.
constexpr Degrees flank_stride = 55;

/// The point to steer for: the quarry, or with a terminal bias, a point on the way round it.
Vec2 aim_point(Flight& flight, const Quarry& quarry) {
    const Homing& homing = flight.homing;
    if (homing.flank_reach <= 0 || flight.swung) {
        return quarry.position;
    }
    const Degrees seen_from = bearing(quarry.position, flight.position);
    const Degrees off_front = turn_between(quarry.facing, seen_from);
    if (std::abs(off_front) >= homing.flank_angle - flank_tolerance) {
        flight.swung = true;
        flight.seeker = {};
        return quarry.position;
    }
    if (flight.flank == 0) {
        flight.flank = off_front < 0 ? -1 : 1;
    }
    const Degrees next = seen_from + static_cast<float>(flight.flank) * flank_stride;
    return quarry.position + direction(next) * homing.flank_reach;
}

/// True if the hardest turn would only carry it round the target.
bool would_orbit(const Flight& flight, const Engagement& now, float hit_radius) {
    if (flight.homing.turn_rate <= 0) {
        return false;
    }
    const float turn_radius = flight.speed / (flight.homing.turn_rate * radians_per_degree);
    const Vec2 forward = direction(flight.heading);
    const Vec2 to_target = lead_point(now, flight.homing) - flight.position;
    const Vec2 to_pivot =
        perpendicular(forward) * (cross(forward, to_target) < 0 ? -turn_radius : turn_radius);
    const bool about_to_pass = dot(forward, to_target) > std::abs(cross(forward, to_target));
    return !about_to_pass && distance(to_pivot, to_target) < turn_radius - hit_radius / 4;
}

void run_motor(Flight& flight, const std::optional<Quarry>& quarry) {
    const Homing& homing = flight.homing;
    if (homing.burn_time <= 0 || flight.age < to_ticks(homing.burn_time)) {
        flight.motor_speed = std::min(flight.full_speed, flight.motor_speed + homing.motor * tick_seconds);
    } else {
        flight.motor_speed *= 1 - homing.drag * tick_seconds;
    }
    flight.speed = flight.motor_speed;
    if (quarry && homing.close_range > 0) {
        // It is at its slowest from half the range inwards.
        const float share_of_range = distance(flight.position, quarry->position) / homing.close_range;
        flight.speed *= mix(homing.close_speed, 1, std::clamp(2 * share_of_range - 1, 0.0F, 1.0F));
    }
}

} // namespace

Flight launch_flight(const Weapon& weapon, Vec2 position, Degrees heading, Random& random) {
    Homing homing = weapon.homing;
    homing.navigation_ratio += homing.variation * random.spread(homing.ratio_spread);
    homing.turn_rate *= 1 + homing.variation * random.spread(homing.turn_spread);
    homing.start_delay =
        std::max(0.0F, homing.start_delay + homing.variation * random.spread(homing.delay_spread));
    const float speed = weapon.speed * homing.launch_speed;
    return {.homing = homing,
            .full_speed = weapon.speed,
            .position = position,
            .heading = wrapped(heading),
            .motor_speed = speed,
            .speed = speed};
}

Degrees steer(Flight& flight, const std::optional<Quarry>& quarry) {
    if (!quarry) {
        return 0;
    }
    const Engagement now{.position = flight.position,
                         .heading = flight.heading,
                         .speed = flight.speed,
                         .target = aim_point(flight, *quarry),
                         .target_velocity = quarry->velocity};
    flight.seeker = observe(flight.seeker, now, flight.homing);
    if (flight.age < to_ticks(flight.homing.start_delay)) {
        flight.seeker.error_sum = 0;
        return 0;
    }
    // Flying on opens the range until the turn can be made.
    return would_orbit(flight, now, quarry->hit_radius) ? 0 : guided_turn(now, flight.seeker, flight.homing);
}

void advance(Flight& flight, Degrees wanted_turn, const std::optional<Quarry>& quarry) {
    flight.turn_rate = std::clamp(wanted_turn, -flight.homing.turn_rate, flight.homing.turn_rate);
    flight.heading = wrapped(flight.heading + flight.turn_rate * tick_seconds);
    run_motor(flight, quarry);
    flight.position += direction(flight.heading) * (flight.speed * tick_seconds);
    ++flight.age;
}

} // namespace ib::sim
