#pragma once

#include "platform/graphics/target.hpp"

#include <array>
#include <bit>

// What a graphics card does for each pixel, in whole numbers.

namespace ib::platform {

/// A pixel with 16 bits for each channel, so that one multiplication scales all four.
using WidePixel = std::uint64_t;
inline constexpr WidePixel low_bytes = 0x00ff00ff00ff00ffU;

inline WidePixel widen(Colour colour) {
    const WidePixel bits = std::bit_cast<std::uint32_t>(colour);
    return (bits | bits << 24U) & low_bytes;
}

inline Colour narrow(WidePixel wide) {
    return std::bit_cast<Colour>(static_cast<std::uint32_t>(wide | wide >> 24U));
}

/// `weight` is out of 256.
inline WidePixel weighted(WidePixel from, WidePixel to, unsigned weight) {
    constexpr WidePixel halves = 0x0080008000800080U;
    return (from * (256 - weight) + to * weight + halves) >> 8U & low_bytes;
}

/// Red, green, blue and alpha, each out of 256.
using Tint = std::array<int, 4>;

inline Colour tinted(Colour colour, const Tint& tint) {
    const auto scaled = [](std::uint8_t channel, int level) {
        return static_cast<std::uint8_t>((channel * level + 128) >> 8);
    };
    return {scaled(colour.r, tint[0]), scaled(colour.g, tint[1]), scaled(colour.b, tint[2]),
            scaled(colour.a, tint[3])};
}

template <Blend Mode>
inline Colour blended(Colour under, Colour paint) {
    const unsigned weight = paint.a + (paint.a >> 7U);
    if constexpr (Mode == Blend::normal) {
        return narrow(weighted(widen(under), widen(paint) | widen(black), weight));
    } else if constexpr (Mode == Blend::additive) {
        const WidePixel sum = widen(under) + weighted(0, widen(paint) & ~widen(black), weight);
        return narrow((sum | (sum >> 8U & low_bytes) * 255) & low_bytes);
    } else {
        return paint;
    }
}

/// Reads an image between its pixels.
class Sampler {
public:
    /// Coordinates are in these parts of a texel, from the centre of the first.
    static constexpr int one = 1 << 16;

    explicit Sampler(const Image& image)
        : texels_(image.pixels().data()), width_(image.width()), last_u_((image.width() - 1) * one),
          last_v_((image.height() - 1) * one) {}

    /// Bilinear.
    Colour at(int u, int v) const {
        u = std::min(std::max(u + 128, 0), last_u_);
        v = std::min(std::max(v + 128, 0), last_v_);
        const unsigned across = u >> 8 & 255;
        const unsigned down = v >> 8 & 255;
        const Colour* const above = texels_ + (v >> 16) * width_ + (u >> 16);
        const Colour* const below = above + (down == 0 ? 0 : width_);
        const int next = across == 0 ? 0 : 1;
        if ((above[0].a | above[next].a | below[0].a | below[next].a) == 0) {
            return transparent;
        }
        return narrow(weighted(weighted(widen(above[0]), widen(above[next]), across),
                               weighted(widen(below[0]), widen(below[next]), across), down));
    }

    /// The texels from there on, if they can be used as they are. Otherwise null.
    const Colour* run_at(int u, int v, int count) const {
        constexpr int slack = one / 32;
        u += slack;
        v += slack;
        const bool aligned = (u & (one - 1)) < 2 * slack && (v & (one - 1)) < 2 * slack;
        const bool inside = u >= 0 && v >= 0 && (u >> 16) + count <= width_ && v >> 16 <= last_v_ >> 16;
        return aligned && inside ? texels_ + (v >> 16) * width_ + (u >> 16) : nullptr;
    }

private:
    const Colour* texels_;
    std::ptrdiff_t width_;
    int last_u_;
    int last_v_;
};

} // namespace ib::platform
