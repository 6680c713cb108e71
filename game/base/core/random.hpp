#pragma once

#include "base/core/contract.hpp"

#include <cstdint>

namespace ib {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every compiler.
/// Draw in separate statements: C++ leaves the order of function arguments open.
class Random {
public:
    constexpr Random() = default;
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// In [0, 1).
    constexpr float fraction() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }
    constexpr float between(float low, float high) { return low + (high - low) * fraction(); }
    /// In [-reach, reach).
    constexpr float spread(float reach) { return between(-reach, reach); }
    /// From 0 to `count` - 1.
    constexpr int below(int count) {
        expects(count > 0, "there is something to choose from");
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }
    constexpr bool chance(float probability) { return fraction() < probability; }

    /// A stream of its own, so that one user's draws never shift another's.
    constexpr Random fork() { return Random(next()); }

    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace ib
