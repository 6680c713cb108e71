#pragma once

#include "base/core/vec2.hpp"

// Trigonometry from +, -, * and / alone. The C library's differs in the last bit between
// processors, which is enough to make two runs of one battle part ways.

namespace ib {

/// Measured from +x towards +y, so clockwise on the screen.
using Degrees = float;

inline constexpr float radians_per_degree = 0.017453292519943295F;

/// The same direction, in (-180, 180].
Degrees wrapped(Degrees angle);

/// The signed turn from one heading to another, the short way round.
inline Degrees turn_between(Degrees from, Degrees to) {
    return wrapped(to - from);
}

inline Degrees turned_towards(Degrees from, Degrees to, Degrees max_turn) {
    return wrapped(from + std::clamp(turn_between(from, to), -max_turn, max_turn));
}

/// The unit vector (cosine, sine).
Vec2 direction(Degrees heading);

/// In (-180, 180]; 0 for the zero vector.
Degrees heading_of(Vec2 v);

inline Degrees bearing(Vec2 from, Vec2 to) {
    return heading_of(to - from);
}

inline Vec2 rotated(Vec2 v, Degrees angle) {
    const Vec2 axis = direction(angle);
    return axis * v.x + perpendicular(axis) * v.y;
}

} // namespace ib
