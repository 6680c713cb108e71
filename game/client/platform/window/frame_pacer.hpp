#pragma once

#include <chrono>
#include <optional>

namespace ib::platform {

/// Keeps frames from coming too fast. A driver may claim vsync and never wait, so the game never
/// relies on it.
class FramePacer {
public:
    explicit FramePacer(bool may_sleep) : may_sleep_(may_sleep) {}

    /// Sleeps until the next frame is due, and returns the seconds since the last. Nothing if it may not
    /// sleep, and it is too soon.
    std::optional<double> wait(double frames_per_second);
    /// Leaves the time just spent idle, or loading, out of the next frame.
    void skip_idle_time();
    /// The moment up to which `wait` has counted.
    std::chrono::steady_clock::time_point frame_start() const { return last_; }

private:
    using Clock = std::chrono::steady_clock;

    bool may_sleep_;
    Clock::time_point last_ = Clock::now();
    Clock::time_point due_ = last_;
};

} // namespace ib::platform
