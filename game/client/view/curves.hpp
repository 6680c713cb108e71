#pragma once

#include "base/core/angle.hpp"
#include "base/core/random.hpp"
#include "base/core/tile.hpp"

// The shapes of change that the picture is made from.

namespace ib::view {

/// 0 at `from`, 1 at `to`, and held beyond them. `to` may be the lower.
constexpr float ramp(float from, float to, float value) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Like `ramp`, but level at both ends.
constexpr float smooth_ramp(float from, float to, float value) {
    const float share = ramp(from, to, value);
    return share * share * (3 - 2 * share);
}

/// Quick at first, from 0 to 1.
constexpr float ease_out(float share) {
    const float left = 1 - std::clamp(share, 0.0F, 1.0F);
    return 1 - left * left * left;
}

inline float fraction_of(float value) {
    return value - std::floor(value);
}

/// From -1 to 1 and back, once a cycle.
inline float wave(float cycles) {
    return direction(fraction_of(cycles) * 360).y;
}

/// From 0 to 1 and back, once a cycle.
inline float pulse(float cycles) {
    return 0.5F + 0.5F * wave(cycles - 0.25F);
}

/// Rounds down, for negative numbers too.
constexpr int floor_divide(int value, int by) {
    return (value >= 0 ? value : value - by + 1) / by;
}

/// The same numbers whenever it is asked about the same tile, so scenery needs no memory.
constexpr Random dice_for(Tile tile, int purpose) {
    const auto bits = [](int number) { return std::uint64_t{static_cast<std::uint32_t>(number)}; };
    return Random(Random(bits(tile.x) << 32U | bits(tile.y)).next() + bits(purpose) * 0x632be59bd9b4e019U);
}

/// Within a square that reaches so far from the origin.
constexpr Vec2 scatter(Random& random, float reach) {
    const float x = random.spread(reach);
    return {x, random.spread(reach)};
}

/// One pixel's own noise, from -1 to 1.
constexpr float speck_at(int x, int y) {
    auto bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U ^ static_cast<std::uint32_t>(y) * 0x85ebca77U;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    return static_cast<float>(bits >> 24U) * (2.0F / 255) - 1;
}

/// For a point to be given to `noise`, so that the noise's own grid never lines up with the tiles.
constexpr Vec2 off_grid(Vec2 point) {
    return {point.x * 0.8F - point.y * 0.6F, point.x * 0.6F + point.y * 0.8F};
}

/// Rolling hills from 0 to 1, about one unit apart.
inline float noise(Vec2 point, int purpose) {
    const Tile cell = tile_at(point);
    const Vec2 within = point - corner_of(cell);
    const auto height = [&](int x, int y) {
        auto bits = static_cast<std::uint32_t>(cell.x + x) * 0x9e3779b1U +
                    static_cast<std::uint32_t>(cell.y + y) * 0x85ebca77U +
                    static_cast<std::uint32_t>(purpose) * 0xc2b2ae3dU;
        bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
        bits = (bits ^ bits >> 13U) * 0x297a2d39U;
        return static_cast<float>(bits >> 8U) * 0x1p-24F;
    };
    const float across = smooth_ramp(0, 1, within.x);
    return mix(mix(height(0, 0), height(1, 0), across), mix(height(0, 1), height(1, 1), across),
               smooth_ramp(0, 1, within.y));
}

} // namespace ib::view
