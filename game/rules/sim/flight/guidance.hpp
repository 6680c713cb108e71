#pragma once

#include "content/kinds/weapon.hpp"

// The four guidance laws. Each looks at the engagement and asks for a turn rate, in degrees a
// second; the airframe's limit is applied later, in flight.hpp.

namespace ib::sim {

struct Engagement {
    Vec2 position;
    Degrees heading = 0;
    float speed = 0;
    Vec2 target;
    Vec2 target_velocity;
};

/// What a seeker has made of the engagement so far.
struct Seeker {
    bool tracking = false;  ///< false until it has seen its present target once
    Degrees sight_line = 0; ///< the bearing of the target
    Degrees sight_rate = 0; ///< how fast that bearing turns: signed, a second, and filtered
    Degrees error = 0;      ///< from the heading to the sight line
    Degrees error_rate = 0; ///< a second, filtered
    float error_sum = 0;    ///< degree-seconds
};

/// The seeker one tick later.
Seeker observe(const Seeker& before, const Engagement& now, const Homing& homing);

/// Where the target will be by the time that the missile has covered the present range.
Vec2 lead_point(const Engagement& now, const Homing& homing);

/// By whichever of the four laws `homing.guidance` names.
Degrees guided_turn(const Engagement& now, const Seeker& seeker, const Homing& homing);

} // namespace ib::sim
