#include "client/hud/clock_text.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace ib::screens {

std::string clock_text(Ticks ticks) {
    const int seconds = ticks / ticks_per_second;
    const int milliseconds = (ticks % ticks_per_second * 1000 + ticks_per_second / 2) / ticks_per_second;
    return seconds < 3600 ? fmt::format("{}:{:02}.{:03}", seconds / 60, seconds % 60, milliseconds)
                          : fmt::format("{}:{:02}:{:02}.{:03}", seconds / 3600, seconds / 60 % 60,
                                        seconds % 60, milliseconds);
}

std::string gap_text(Ticks ticks) {
    return fmt::format("{}{:.2f}", ticks < 0 ? "−" : "+", to_seconds(std::abs(ticks)));
}

} // namespace ib::screens
