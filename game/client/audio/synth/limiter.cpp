#include "client/audio/synth/limiter.hpp"

#include <utility>

namespace ib::audio {

Limiter::Limiter() {
    left_rumble_.tune(24, 0.7F);
    right_rumble_.tune(24, 0.7F);
}

Stereo Limiter::pass(Stereo sample) {
    const Stereo input{left_rumble_.pass(sample.left).high, right_rumble_.pass(sample.right).high};
    peak_ = std::max({peak_, std::abs(input.left), std::abs(input.right)});
    gain_ += slope_;
    const Stereo output = std::exchange(waiting_[head_], input) * gain_;
    head_ = (head_ + 1) % waiting_.size();
    if (head_ % stretch == 0) {
        plan_next_stretch();
    }
    return output;
}

// The gain ends each stretch low enough for both it and the next, so the ramp between is safe too.
void Limiter::plan_next_stretch() {
    constexpr float recovery = 0.008F; // a stretch: about 0.2 s in all
    const float allowed = ceiling / std::max({peak_, last_peak_, ceiling});
    slope_ = (std::min(allowed, gain_ + (1 - gain_) * recovery) - gain_) / stretch;
    last_peak_ = peak_;
    peak_ = 0;
}

} // namespace ib::audio
