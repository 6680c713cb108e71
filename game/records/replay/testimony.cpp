#include "records/replay/testimony.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"

#include <algorithm>

namespace ib::replay {

RealTime Testimony::paused_for() const {
    RealTime total{};
    for (const Pause& pause : pauses) {
        total += pause.length;
    }
    return std::min(total, longest_real_time);
}

std::string player_name_from(std::string_view text) {
    return std::string(first_characters(trimmed(as_utf8(text)), longest_player_name));
}

void Stopwatch::start(RealTime at) {
    if (!period_) {
        period_ = Period{at, at};
    }
}

void Stopwatch::tick(RealTime now) {
    start(now);
    if (paused_) {
        pauses_.push_back({ticks_, now - period_->end});
    }
    paused_ = false;
    period_->end = now;
    ++ticks_;
}

Testimony Stopwatch::testimony(RealTime now) const {
    Stopwatch stopped = *this;
    if (paused_) {
        stopped.tick(now);
    }
    return {.pauses = std::move(stopped.pauses_), .period = stopped.period_};
}

} // namespace ib::replay
