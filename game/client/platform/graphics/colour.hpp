#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ib::platform {

/// sRGB with straight alpha. It is also a pixel.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex), 255};
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour transparent{0, 0, 0, 0};

/// One channel on the way to another. `fraction` is held between 0 and 1.
constexpr std::uint8_t mix_channel(std::uint8_t from, std::uint8_t to, float fraction) {
    const int weight = static_cast<int>(std::clamp(fraction, 0.0F, 1.0F) * 256);
    return static_cast<std::uint8_t>((from * (256 - weight) + to * weight + 128) >> 8);
}

/// With its alpha multiplied by `opacity`.
constexpr Colour faded(Colour colour, float opacity) {
    return {colour.r, colour.g, colour.b, mix_channel(0, colour.a, opacity)};
}

constexpr Colour mix(Colour from, Colour to, float fraction) {
    return {mix_channel(from.r, to.r, fraction), mix_channel(from.g, to.g, fraction),
            mix_channel(from.b, to.b, fraction), mix_channel(from.a, to.a, fraction)};
}

/// Towards white by `amount`, or towards black if that is negative. Alpha is kept.
constexpr Colour lightened(Colour colour, float amount) {
    return amount >= 0 ? mix(colour, {255, 255, 255, colour.a}, amount)
                       : mix(colour, {0, 0, 0, colour.a}, -amount);
}

/// Reads "#rrggbb" or "#rrggbbaa".
std::optional<Colour> parse_colour(std::string_view text);

} // namespace ib::platform
