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
inline constexpr RealLanes real_lane_numbers{0, 1, 2, 3};
static_assert(std::endian::native == std::endian::little, "red is taken to be a pixel's lowest byte");

/// Written so that NaN gives `low`.
inline RealLanes held_within(RealLanes values, float low, float high) {
    const RealLanes lows = RealLanes{} + low;
    const RealLanes highs = RealLanes{} + high;
    values = values > lows ? values : lows;
    return values < highs ? values : highs;
}

inline Lanes truncated(RealLanes values) {
    return __builtin_convertvector(values, Lanes);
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
    /// The same four times over, from red, blue, green and alpha, which must each fit 16 bits.
    static Quad filled(Lanes channels) {
        const Lanes both = channels | __builtin_shufflevector(channels, channels, 1, 1, 3, 3) << 16;
        return {std::bit_cast<Pairs>(__builtin_shufflevector(both, both, 0, 0, 0, 0)),
                std::bit_cast<Pairs>(__builtin_shufflevector(both, both, 2, 2, 2, 2))};
    }

    Quad operator+(Quad other) const { return {red_blue + other.red_blue, green_alpha + other.green_alpha}; }
    Lanes packed() const { return std::bit_cast<Lanes>(red_blue | green_alpha << 8); }
    /// Each twice over.
    Pairs alpha() const { return __builtin_shufflevector(green_alpha, green_alpha, 1, 1, 3, 3, 5, 5, 7, 7); }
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
    const Pairs weight = paint.alpha() + (paint.alpha() >> 7);
    const Pairs full_alpha{0, 255, 0, 255, 0, 255, 0, 255};
    if constexpr (Mode == Blend::normal) {
        // Written so that most of it leaves the loop when the paint is even.
        const Quad ground = Quad::of(under);
        const auto over = [&](Pairs below, Pairs above) -> Pairs {
            return below * (256 - weight) + (above * weight + 128);
        };
        return std::bit_cast<Lanes>(over(ground.red_blue, paint.red_blue) >> 8 |
                                    (over(ground.green_alpha, paint.green_alpha | full_alpha) & 0xff00));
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

/// Reads an image between its pixels. Coordinates are in texels, from the centre of the first.
class Sampler {
public:
    explicit Sampler(const Image& image)
        : texels_(image.pixels().data()), width_(image.width()), height_(image.height()),
          row_step_(image.height() > 1 ? image.width() : 0), last_u_(last_of(width_)),
          last_v_(last_of(height_)) {}

    /// False for an image that is a single column, where only `nearest` may be used.
    bool can_filter() const { return width_ > 1; }

    [[gnu::always_inline]] Lanes nearest(RealLanes across, RealLanes down) const {
        const Lanes index = truncated(held_within(down + 0.5F, 0, static_cast<float>(height_ - 1))) * width_ +
                            truncated(held_within(across + 0.5F, 0, static_cast<float>(width_ - 1)));
        const auto texel = [&](int lane) { return std::bit_cast<std::int32_t>(texels_[index[lane]]); };
        return Lanes{texel(0), texel(1), texel(2), texel(3)};
    }

    /// Bilinear.
    [[gnu::always_inline]] Quad at(RealLanes across, RealLanes down) const {
        // In 256ths.
        const Lanes u = truncated(held_within(across * 256 + 0.5F, 0, last_u_));
        const Lanes v = truncated(held_within(down * 256 + 0.5F, 0, last_v_));
        const Lanes first = (v >> 8) * width_ + (u >> 8);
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
                            Quad::of(__builtin_shufflevector(early, late, 1, 3, 5, 7)), doubled(u & 255));
        };
        return weighted(row(texels_), row(texels_ + row_step_), doubled(v & 255));
    }

    /// The texels from there on, if they can be used as they are. Otherwise null.
    const Colour* run_at(RealLanes point, int count) const {
        constexpr float slack = 1.0F / 32;
        const Lanes texel = truncated(held_within(point + slack, 0, farthest));
        const RealLanes off = point - __builtin_convertvector(texel, RealLanes);
        const bool aligned = std::abs(off[0]) <= slack && std::abs(off[1]) <= slack;
        const bool inside = texel[0] + count <= width_ && texel[1] < height_;
        return aligned && inside ? texels_ + std::ptrdiff_t{texel[1]} * width_ + texel[0] : nullptr;
    }

private:
    static constexpr float farthest = 65'536; ///< in texels: a float holds every 256th up to here

    /// In 256ths: just short of the last texel, so that there is always one after.
    static float last_of(int side) {
        return std::max(std::min(static_cast<float>(side - 1), farthest) * 256 - 1, 0.0F);
    }

    const Colour* texels_;
    int width_;
    int height_;
    int row_step_;
    float last_u_;
    float last_v_;
};

} // namespace ib::platform
