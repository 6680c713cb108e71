#include "client/platform/window/frame_pacer.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace ib::platform {

std::optional<double> FramePacer::wait(double frames_per_second) {
    const auto period =
        std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / frames_per_second));
    // The next chance may be a whole frame away, so one that is a little early is taken.
    if (!may_sleep_ && Clock::now() < due_ + period / 2) {
        return std::nullopt;
    }
    // Late frames are not made up for with a burst of quick ones.
    due_ = std::max(due_ + period, Clock::now());
    if (may_sleep_) {
        std::this_thread::sleep_until(due_);
    }
    const Clock::time_point before = std::exchange(last_, Clock::now());
    return std::chrono::duration<double>(last_ - before).count();
}

void FramePacer::skip_idle_time() {
    last_ = Clock::now();
}

} // namespace ib::platform
