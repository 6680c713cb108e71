#pragma once

#include <algorithm>
#include <cmath>

namespace ib {

/// A point or a direction. In the world, x grows to the right and y downwards, both in tiles.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float scale) { return {v.x * scale, v.y * scale}; }
    friend constexpr Vec2 operator/(Vec2 v, float scale) { return {v.x / scale, v.y / scale}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies clockwise of `a` on the screen.
constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn clockwise on the screen.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

constexpr float length_squared(Vec2 v) {
    return dot(v, v);
}

inline float length(Vec2 v) {
    return std::sqrt(length_squared(v));
}

inline float distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// Of length 1, or zero for a vector too short to have a direction.
inline Vec2 normalized(Vec2 v) {
    const float size = length(v);
    return size > 1e-6F ? v / size : Vec2{};
}

inline Vec2 limited(Vec2 v, float max_length) {
    const float size = length(v);
    return size > max_length ? v * (max_length / size) : v;
}

/// A `whole` of none counts as one.
constexpr float share_of(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
}

constexpr float mix(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float fraction) {
    return from + (to - from) * fraction;
}

/// `v` as it leaves a surface whose unit normal is `normal`.
constexpr Vec2 reflected(Vec2 v, Vec2 normal) {
    return v - normal * (2 * dot(v, normal));
}

constexpr Vec2 nearest_on_segment(Vec2 point, Vec2 from, Vec2 to) {
    const float span = length_squared(to - from);
    return span > 0 ? mix(from, to, std::clamp(dot(point - from, to - from) / span, 0.0F, 1.0F)) : from;
}

} // namespace ib
