#pragma once

#include "client/platform/graphics/target.hpp"

#include <bit>
#include <cstring>

// What a graphics card does for each pixel, in whole numbers and four pixels at a time. The vector types are
// GCC's and Clang's, which become SIMD instructions wherever there are any.

namespace ib::platform {

inline constexpr int lane_count = 4;
/// A number, or a whole `Colour`, for each of four pixels.
using Lanes = std::int32_t __attribute__((vector_size(16)));
using RealLanes = float __attribute__((vector_size(16)));
/// Two numbers for each of four pixels.
using Pairs = std::uint16_t __attribute__((vector_size(16)));

inline constexpr Lanes lane_numbers{0, 1, 2, 3};
static_assert(std::endian::native == std::endian::little, "red is taken to be a pixel's lowest byte");

inline Lanes held_within(Lanes values, int most) {
    values &= values > 0;
    return values > most ? most : values;
}

/// Each number, which must fit 16 bits, twice over.
inline Pairs doubled(Lanes values) {
    return std::bit_cast<Pairs>(values | values << 16);
}

/// Four pixels with 16 bits for each channel, which leaves room to multiply.
struct Quad {
    Pairs red_blue;
    Pairs green_alpha;

    static Quad of(Lanes pixels) {
        const auto pairs = std::bit_cast<Pairs>(pixels);
        return {pairs & 255, pairs >> 8};
    }
    static Quad of(Lanes red, Lanes green, Lanes blue, Lanes alpha) {
        return {std::bit_cast<Pairs>(red | blue << 16), std::bit_cast<Pairs>(green | alpha << 16)};
    }

    Lanes packed() const { return std::bit_cast<Lanes>(red_blue | green_alpha << 8); }
    Lanes alpha() const { return std::bit_cast<Lanes>(green_alpha) >> 16; }
};

/// `weight` is out of 256. The sums may wrap round on the way, and still come out right.
inline Quad weighted(Quad from, Quad to, Pairs weight) {
    const auto between = [&](Pairs a, Pairs b) -> Pairs { return ((a << 8) + (b - a) * weight + 128) >> 8; };
    return {between(from.red_blue, to.red_blue), between(from.green_alpha, to.green_alpha)};
}

/// The channels of `tint` are out of 256.
inline Quad tinted(Quad colours, Quad tint) {
    return {(colours.red_blue * tint.red_blue + 128) >> 8,
            (colours.green_alpha * tint.green_alpha + 128) >> 8};
}

template <Blend Mode>
inline Lanes blended(Lanes under, Quad paint) {
    const Pairs weight = doubled(paint.alpha() + (paint.alpha() >> 7));
    const Pairs full_alpha{0, 255, 0, 255, 0, 255, 0, 255};
    if constexpr (Mode == Blend::normal) {
        return weighted(Quad::of(under), {paint.red_blue, paint.green_alpha | full_alpha}, weight).packed();
    } else if constexpr (Mode == Blend::additive) {
        const Quad ground = Quad::of(under);
        const Quad light = tinted({paint.red_blue, paint.green_alpha & ~full_alpha}, {weight, weight});
        const auto capped = [](Pairs sum) -> Pairs { return (sum | (sum >> 8) * 255) & 255; };
        return Quad{capped(ground.red_blue + light.red_blue), capped(ground.green_alpha + light.green_alpha)}
            .packed();
    } else {
        return paint.packed();
    }
}

inline Lanes load_lanes(const Colour* pixels) {
    Lanes lanes;
    std::memcpy(&lanes, pixels, sizeof lanes);
    return lanes;
}

inline void store_lanes(void* pixels, Lanes lanes) {
    std::memcpy(pixels, &lanes, sizeof lanes);
}

/// Reads an image between its pixels.
class Sampler {
public:
    /// Coordinates are in these parts of a texel, from the centre of the first.
    static constexpr int one = 1 << 16;

    explicit Sampler(const Image& image)
        : texels_(image.pixels().data()), width_(image.width()), height_(image.height()),
          row_step_(image.height() > 1 ? image.width() : 0) {}

    /// False for an image that is a single column, where only `nearest` may be used.
    bool can_filter() const { return width_ > 1; }

    Colour nearest(int u, int v) const {
        return texels_[std::clamp((v + one / 2) >> 16, 0, height_ - 1) * width_ +
                       std::clamp((u + one / 2) >> 16, 0, width_ - 1)];
    }

    /// Bilinear.
    [[gnu::always_inline]] Quad at(Lanes u, Lanes v) const {
        u = held_within(u + 128, (width_ - 1) * one - 1);
        v = held_within(v + 128, std::max((height_ - 1) * one - 1, 0));
        const Lanes first = (v >> 16) * width_ + (u >> 16);
        const auto row = [&](const Colour* texels) {
            using Couples = std::uint64_t __attribute__((vector_size(16)));
            const auto couple = [&](int lane) {
                std::uint64_t both = 0;
                std::memcpy(&both, texels + first[lane], sizeof both);
                return both;
            };
            const auto early = std::bit_cast<Lanes>(Couples{couple(0), couple(1)});
            const auto late = std::bit_cast<Lanes>(Couples{couple(2), couple(3)});
            return weighted(Quad::of(__builtin_shufflevector(early, late, 0, 2, 4, 6)),
                            Quad::of(__builtin_shufflevector(early, late, 1, 3, 5, 7)),
                            doubled(u >> 8 & 255));
        };
        return weighted(row(texels_), row(texels_ + row_step_), doubled(v >> 8 & 255));
    }

    /// The texels from there on, if they can be used as they are. Otherwise null.
    const Colour* run_at(int u, int v, int count) const {
        constexpr int slack = one / 32;
        u += slack;
        v += slack;
        const bool aligned = (u & (one - 1)) < 2 * slack && (v & (one - 1)) < 2 * slack;
        const bool inside = u >= 0 && v >= 0 && (u >> 16) + count <= width_ && v >> 16 < height_;
        return aligned && inside ? texels_ + std::ptrdiff_t{v >> 16} * width_ + (u >> 16) : nullptr;
    }

private:
    const Colour* texels_;
    int width_;
    int height_;
    int row_step_;
};

} // namespace ib::platform
