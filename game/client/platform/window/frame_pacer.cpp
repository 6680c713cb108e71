#include "client/platform/window/frame_pacer.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace ib::platform {

double FramePacer::wait(double frames_per_second) {
    const std::chrono::duration<double> period(1 / frames_per_second);
    // Late frames are not made up for with a burst of quick ones.
    due_ = std::max(due_ + std::chrono::duration_cast<Clock::duration>(period), Clock::now());
    std::this_thread::sleep_until(due_);
    const Clock::time_point before = std::exchange(last_, Clock::now());
    return std::chrono::duration<double>(last_ - before).count();
}

void FramePacer::skip_idle_time() {
    last_ = Clock::now();
}

} // namespace ib::platform
