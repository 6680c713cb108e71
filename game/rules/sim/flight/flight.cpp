#include "rules/sim/flight/flight.hpp"

namespace ib::sim {
namespace {

/// A missile does not give up a turn while its target is nearer its nose than this.
constexpr Degrees abeam = 45;
/// The share of its turn's radius that it allows for the target to move in.
constexpr float spare_room = 0.08F;

/// A flanker goes straight in once it is this near the bearing that it was making for.
constexpr Degrees flank_tolerance = 30;
/// It swings round by at most this much at a time, so its path goes round the target and not over it.
constexpr Degrees flank_stride = 90;

/// The point to steer for: the quarry, or with a terminal bias, a point on the way round it.
Vec2 aim_point(Flight& flight, const HomingTarget& quarry) {
    const Homing& homing = flight.homing;
    if (homing.flank_reach <= 0 || flight.swung || quarry.waypoint) {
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
    const Degrees still_to_go = std::min(homing.flank_angle - std::abs(off_front), flank_stride);
    const Degrees next = seen_from + static_cast<float>(flight.flank) * still_to_go;
    return quarry.position + direction(next) * homing.flank_reach;
}

/// How far inside the circle of its hardest turn the target lies. That turn would miss by as much,
/// and so would every lap after it.
float depth_in_turn(const Flight& flight, const Engagement& now, float turn_radius) {
    const Vec2 forward = direction(flight.heading);
    // An arc that ends on the target turns through twice the error, and the target moves meanwhile.
    const Seconds turn_time = 2 * std::abs(flight.seeker.error) / flight.homing.turn_rate;
    const Vec2 to_target = now.target + now.target_velocity * turn_time - flight.position;
    const Vec2 to_pivot =
        perpendicular(forward) * (cross(forward, to_target) < 0 ? -turn_radius : turn_radius);
    return turn_radius - distance(to_pivot, to_target);
}

/// Rather than orbit a target that it cannot turn onto, it flies on until it has room to spare.
bool needs_room(const Flight& flight, const Engagement& now, float hit_radius) {
    if (flight.homing.turn_rate <= 0) {
        return false;
    }
    const float turn_radius = flight.speed / (flight.homing.turn_rate * radians_per_degree);
    const float depth = depth_in_turn(flight, now, turn_radius);
    if (flight.making_room) {
        return depth > -spare_room * turn_radius;
    }
    return depth > hit_radius && std::abs(flight.seeker.error) > abeam;
}

void run_motor(Flight& flight, const std::optional<HomingTarget>& quarry) {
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

Degrees steer(Flight& flight, const std::optional<HomingTarget>& quarry) {
    if (!quarry) {
        return 0;
    }
    // Tanks move first in a tick. The seeker must compare two positions of the same instant.
    const Vec2 moved = quarry->velocity * tick_seconds;
    const Engagement now{.position = flight.position,
                         .heading = flight.heading,
                         .speed = flight.speed,
                         .target = aim_point(flight, *quarry) - moved,
                         .target_velocity = quarry->velocity};
    flight.seeker = observe(flight.seeker, now, flight.homing);
    if (flight.age < to_ticks(flight.homing.start_delay)) {
        flight.seeker.error_sum = 0;
        return 0;
    }
    flight.making_room = needs_room(flight, now, quarry->hit_radius);
    return flight.making_room ? 0 : guided_turn(now, flight.seeker, flight.homing);
}

void advance(Flight& flight, Degrees wanted_turn, const std::optional<HomingTarget>& quarry, Vec2 wind) {
    flight.turn_rate = std::clamp(wanted_turn, -flight.homing.turn_rate, flight.homing.turn_rate);
    flight.heading = wrapped(flight.heading + flight.turn_rate * tick_seconds);
    flight.turned += std::abs(flight.turn_rate) * tick_seconds;
    run_motor(flight, quarry);
    flight.position += direction(flight.heading) * (flight.speed * tick_seconds) + wind * tick_seconds;
    ++flight.age;
}

void redirect(Flight& flight, Vec2 relay, Vec2 next) {
    const Degrees heading = bearing(relay, next);
    flight.turned += std::abs(turn_between(flight.heading, heading));
    flight.position = relay;
    flight.heading = heading;
    flight.seeker = {};
    flight.making_room = false;
    flight.swung = true;
}

} // namespace ib::sim
