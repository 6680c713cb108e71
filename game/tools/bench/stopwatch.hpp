#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

// How the benchmarks take times, and sum them up.

namespace ib::bench {

template <class Work>
double microseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

/// In milliseconds. On a busy machine only the processor's time, which is that of all threads, means much.
struct Cost {
    double clock = 0;
    double processor = 0;
};

template <class Work>
Cost cost_of(Work work) {
    const std::clock_t used = std::clock();
    const double clock = microseconds_for(work) / 1000;
    return {clock, 1000.0 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC};
}

/// The least time that 99 in 100 do not exceed. There must be at least one.
inline double percentile_99(std::vector<double> times) {
    std::ranges::sort(times);
    return times[(times.size() * 99 + 99) / 100 - 1];
}

} // namespace ib::bench
