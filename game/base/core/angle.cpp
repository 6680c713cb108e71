#include "base/core/angle.hpp"

#include <numbers>

namespace ib {
namespace {

constexpr double half_turn = std::numbers::pi;

// Taylor series. Within 45 degrees of zero they are exact to a float's last bit.
double small_sine(double x) {
    const double s = x * x;
    return x * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880)))));
}

double small_cosine(double x) {
    const double s = x * x;
    return 1 + s * (-0.5 + s * (1.0 / 24 + s * (-1.0 / 720 + s * (1.0 / 40320 - s * (1.0 / 3628800)))));
}

/// In degrees, for a slope from 0 to 1.
double arctangent(double slope) {
    // Above tan(22.5 degrees) the series is slow, so measure from 45 degrees instead.
    const bool steep = slope > std::numbers::sqrt2 - 1;
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    const double s = x * x;
    double series = 0;
    for (const double term : {1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
        series = term - s * series;
    }
    return (steep ? 45 : 0) + x * series * (180 / half_turn);
}

} // namespace

Degrees wrapped(Degrees angle) {
    if (angle > -180 && angle <= 180) {
        return angle;
    }
    const Degrees rest = std::remainder(angle, 360.0F); // exact, so the same everywhere
    return rest == -180 ? 180 : rest;
}

Vec2 direction(Degrees heading) {
    const double angle = wrapped(heading);
    const int quarter = static_cast<int>((angle + 225) / 90) - 2;
    const double rest = (angle - quarter * 90) * (half_turn / 180);
    const Vec2 near{static_cast<float>(small_cosine(rest)), static_cast<float>(small_sine(rest))};
    switch (quarter) {
    case 0: return near;
    case 1: return perpendicular(near);
    case -1: return -perpendicular(near);
    default: return -near;
    }
}

Degrees heading_of(Vec2 v) {
    const double across = std::abs(v.x);
    const double down = std::abs(v.y);
    if (across == 0 && down == 0) {
        return 0;
    }
    const double acute = down <= across ? arctangent(down / across) : 90 - arctangent(across / down);
    const double unsigned_angle = v.x < 0 ? 180 - acute : acute;
    return wrapped(static_cast<Degrees>(v.y < 0 ? -unsigned_angle : unsigned_angle));
}

} // namespace ib
