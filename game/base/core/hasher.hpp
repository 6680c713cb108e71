#pragma once

#include "base/core/random.hpp"
#include "base/core/vec2.hpp"

#include <bit>
#include <cstdint>
#include <type_traits>

namespace ib {

/// Folds values, bit for bit and in order, into a fingerprint. It finds accidents, not forgeries.
class Hasher {
public:
    template <class... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }

    std::uint64_t value() const { return state_; }

private:
    template <class Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void add_one(Whole whole) {
        state_ = Random(state_ ^ static_cast<std::uint64_t>(whole)).next();
    }
    void add_one(float number) { add_one(std::bit_cast<std::uint32_t>(number)); }
    void add_one(Vec2 v) { add(v.x, v.y); }
    void add_one(const Random& random) { add_one(random.state()); }

    std::uint64_t state_ = 0;
};

} // namespace ib
