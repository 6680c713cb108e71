#pragma once

#include <chrono>

namespace ib::platform {

/// Keeps frames from coming too fast. A driver may claim vsync and never wait, so the game never
/// relies on it.
class FramePacer {
public:
    /// Sleeps until the next frame is due. Returns the seconds since it last returned.
    double wait(double frames_per_second);
    /// Leaves the time just spent idle, or loading, out of the next frame.
    void skip_idle_time();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    Clock::time_point due_ = last_;
};

} // namespace ib::platform
