#pragma once

#include "content/kinds/weapon.hpp"

// One missile against one target in empty air, for comparing guidance laws.

namespace ib::range {

enum class Evasion : std::uint8_t { straight, circling, weaving };

/// The missile starts at the origin, and the target on the +x axis.
struct Engagement {
    Degrees launch = 0;
    float range = 0;
    float target_speed = 0;
    Degrees target_heading = 0;
    Evasion evasion = Evasion::straight;
    float hit_radius = 0;
    Vec2 wind;
};

struct EngagementResult {
    bool hit = false;
    Seconds time = 0;
    Degrees turning = 0;       ///< all of it, either way
    Degrees sharpest_turn = 0; ///< a second
    Degrees circling = 0;      ///< how far round the target it went, either way
    Degrees last_turn = 0;     ///< a second, as it ended
    float straying = 0;        ///< its greatest distance from the x axis
};

/// Flies until the missile hits or its life is over.
EngagementResult fly_engagement(const Weapon& weapon, const Engagement& engagement);

/// One law's record over a set of engagements.
struct LawRecord {
    int cases = 0;
    int hits = 0;
    Seconds mean_time = 0;      ///< of the hits
    Degrees mean_turning = 0;   ///< of the hits
    Degrees mean_last_turn = 0; ///< of the hits
    float mean_straying = 0;    ///< of the hits
};

struct ReferenceResult {
    Guidance guidance{};
    LawRecord forward;   ///< launched within 30 degrees of the target
    LawRecord wide;      ///< launched beside or away from it
    LawRecord crosswind; ///< straight at a still target, in a wind from the side
};

/// `missile`'s guidance settings on the reference airframe: speed 30, 120 degrees a second, N of 4.
Weapon reference_missile(const Weapon& missile, Guidance guidance);

/// Flies all the cases of the reference engagement under one law.
ReferenceResult fly_reference(const Weapon& missile, Guidance guidance);

} // namespace ib::range
