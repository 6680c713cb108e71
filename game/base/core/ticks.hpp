#pragma once

namespace ib {

/// The rules' only measure of time.
using Ticks = int;
using Seconds = float;

inline constexpr Ticks ticks_per_second = 60;
inline constexpr Seconds tick_seconds = 1.0F / ticks_per_second;

/// To the nearest tick. `time` must not be negative.
constexpr Ticks to_ticks(Seconds time) {
    return (static_cast<Ticks>(time * (2 * ticks_per_second)) + 1) / 2;
}

constexpr Seconds to_seconds(Ticks ticks) {
    return static_cast<Seconds>(ticks) / ticks_per_second;
}

/// As a countdown shows it: rounded up, and never below 0.
constexpr int whole_seconds(Ticks left) {
    return left > 0 ? (left + ticks_per_second - 1) / ticks_per_second : 0;
}

/// Runs a timer down by one tick. True once it is at zero.
constexpr bool count_down(Ticks& timer) {
    if (timer > 0) {
        --timer;
    }
    return timer == 0;
}

} // namespace ib
