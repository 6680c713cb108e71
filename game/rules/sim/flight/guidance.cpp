#include "rules/sim/flight/guidance.hpp"

namespace ib::sim {
namespace {

/// Nearer than this, in tiles, a bearing is noise.
constexpr float blind_range = 0.01F;

Degrees error_towards(const Engagement& now, Vec2 point) {
    return distance(now.position, point) < blind_range
               ? 0
               : turn_between(now.heading, bearing(now.position, point));
}

/// The rate that would close the whole error in one tick.
Degrees hard_turn(Degrees error) {
    return error / tick_seconds;
}

Degrees pid_turn(const Seeker& seeker, const Homing& homing) {
    return homing.gain_p * seeker.error + homing.gain_i * seeker.error_sum +
           homing.gain_d * seeker.error_rate;
}

Degrees proportional_turn(const Engagement& now, const Seeker& seeker, const Homing& homing) {
    // Flying straight away from a target also keeps its bearing constant, so the law alone would
    // never come about. Far off course, turn hard first.
    const Degrees off_course = error_towards(now, lead_point(now, homing));
    if (std::abs(off_course) > homing.handover) {
        return hard_turn(off_course);
    }
    return homing.navigation_ratio * seeker.sight_rate;
}

} // namespace

Seeker observe(const Seeker& before, const Engagement& now, const Homing& homing) {
    if (distance(now.position, now.target) < blind_range) {
        return before;
    }
    Seeker seeker = before;
    seeker.tracking = true;
    seeker.sight_line = bearing(now.position, now.target);
    seeker.error = turn_between(now.heading, seeker.sight_line);
    if (!before.tracking) {
        return seeker;
    }
    const auto filtered = [&](Degrees old_rate, Degrees from, Degrees to) {
        return mix(old_rate, turn_between(from, to) / tick_seconds, homing.rate_filter);
    };
    seeker.sight_rate = filtered(before.sight_rate, before.sight_line, seeker.sight_line);
    seeker.error_rate = filtered(before.error_rate, before.error, seeker.error);
    // No wind-up: error that the airframe is already doing all it can about is not summed.
    if (std::abs(pid_turn(seeker, homing)) < homing.turn_rate) {
        seeker.error_sum += seeker.error * tick_seconds;
    }
    return seeker;
}

Vec2 lead_point(const Engagement& now, const Homing& homing) {
    if (now.speed <= 0 || length(now.target_velocity) <= homing.lead_threshold * now.speed) {
        return now.target;
    }
    const Seconds time_to_go = distance(now.position, now.target) / now.speed;
    // A fixed lead shrinks at the end, or the missile would cross in front of its target.
    const Seconds lead = homing.lead_time > 0 ? std::min(homing.lead_time, time_to_go) : time_to_go;
    return now.target + now.target_velocity * lead;
}

Degrees guided_turn(const Engagement& now, const Seeker& seeker, const Homing& homing) {
    switch (homing.guidance) {
    case Guidance::pursuit: return hard_turn(error_towards(now, now.target));
    case Guidance::lead: return hard_turn(error_towards(now, lead_point(now, homing)));
    case Guidance::pid: return pid_turn(seeker, homing);
    case Guidance::proportional: return proportional_turn(now, seeker, homing);
    }
    return 0;
}

} // namespace ib::sim
