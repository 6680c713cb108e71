#include "client/audio/synth/filters.hpp"

#include <utility>

namespace ib::audio {

void DelayLine::reset(int length) {
    std::ranges::fill(samples_, 0.0F);
    length_ = std::clamp<std::size_t>(length, 1, samples_.size());
    head_ = 0;
}

void Reverb::reset(Seconds decay) {
    for (DelayLine& diffuser : diffusers_) {
        diffuser.reset(diffuser.length());
    }
    for (Path& path : paths_) {
        path.line.reset(path.line.length());
        path.feedback = gain_of(-60 * static_cast<float>(path.line.length()) * sample_seconds / decay);
    }
}

Stereo Reverb::pass(float input) {
    constexpr float diffusion = 0.62F;
    float sample = input - rumble_.pass(input) + noise_floor;
    for (DelayLine& diffuser : diffusers_) {
        const float delayed = diffuser.read();
        const float fed = sample + diffusion * delayed;
        diffuser.write(fed);
        sample = delayed - diffusion * fed;
    }

    const auto returning = [](Path& path) { return path.damping.pass(path.line.read()) * path.feedback; };
    const float a = returning(paths_[0]);
    const float b = returning(paths_[1]);
    const float c = returning(paths_[2]);
    const float d = returning(paths_[3]);
    // A Hadamard matrix sends every path into every other, and neither adds nor loses energy.
    paths_[0].line.write(0.5F * (sample + a + b + c + d));
    paths_[1].line.write(0.5F * (sample + a - b + c - d));
    paths_[2].line.write(0.5F * (sample + a + b - c - d));
    paths_[3].line.write(0.5F * (sample + a - b - c + d));
    return {a + d, b + c};
}

void Echo::reset(Seconds gap) {
    left_.reset(to_samples(gap));
    right_.reset(to_samples(gap));
}

Stereo Echo::pass(float input) {
    constexpr float feedback = 0.55F;
    const Stereo repeats{left_.read(), right_.read()};
    left_.write(damping_.pass(input + feedback * repeats.right));
    right_.write(feedback * repeats.left);
    return repeats;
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
