#pragma once

#include "base/core/ticks.hpp"
#include "client/audio/synth/signal.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ib::audio {

/// A state-variable filter of 12 dB an octave, stable however fast it is swept.
class Filter {
public:
    struct Output {
        float low;
        float band;
        float high;
    };

    explicit Filter(Hertz cutoff = 1000) { tune(cutoff, 0.7F); }

    /// A `resonance` of 0.7 is flat; more makes a peak at the cutoff.
    void tune(Hertz cutoff, float resonance) {
        slope_ = std::tan(std::numbers::pi_v<float> * std::clamp(cutoff, 10.0F, 18'000.0F) * sample_seconds);
        damping_ = 1 / resonance;
        scale_ = 1 / (1 + slope_ * (slope_ + damping_));
    }

    Output pass(float input) {
        const float high = (input + noise_floor - (slope_ + damping_) * band_ - low_) * scale_;
        const float band = band_ + slope_ * high;
        const float low = low_ + slope_ * band;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        return {low, band * damping_, high};
    }

private:
    float slope_ = 0;
    float damping_ = 0;
    float scale_ = 1;
    float band_ = 0;
    float low_ = 0;
};

/// A low-pass filter of 6 dB an octave.
class Smoother {
public:
    explicit Smoother(Hertz cutoff)
        : rate_(1 - std::exp(-2 * std::numbers::pi_v<float> * cutoff * sample_seconds)) {}
    float pass(float input) { return value_ += rate_ * (input + noise_floor - value_); }

private:
    float rate_;
    float value_ = 0;
};

class DelayLine {
public:
    explicit DelayLine(int length) : samples_(length), length_(samples_.size()) {}

    /// What was written a length ago.
    float read() const { return samples_[head_]; }
    void write(float sample) {
        samples_[head_] = sample;
        head_ = head_ + 1 == length_ ? 0 : head_ + 1;
    }

    int length() const { return static_cast<int>(length_); }
    /// Empties it, and gives it a new length, no greater than its first.
    void reset(int length);

private:
    std::vector<float> samples_;
    std::size_t length_;
    std::size_t head_ = 0;
};

/// A feedback delay network: a smooth tail that darkens as it dies.
class Reverb {
public:
    explicit Reverb(Seconds decay) { reset(decay); }

    /// Silences it. `decay` is the time to fall 60 dB.
    void reset(Seconds decay);
    /// The reverberation alone.
    Stereo pass(float input);

private:
    struct Path {
        DelayLine line;
        Smoother damping{5500};
        float feedback = 0;
    };

    Smoother rumble_{180};
    std::array<DelayLine, 4> diffusers_{DelayLine(151), DelayLine(283), DelayLine(433), DelayLine(701)};
    // Primes, so that no two echoes keep coinciding.
    std::array<Path, 4> paths_{{{DelayLine(1559)}, {DelayLine(1973)}, {DelayLine(2539)}, {DelayLine(3253)}}};
};

/// Repeats that cross from ear to ear.
class Echo {
public:
    /// Silences it. Gaps are cut to a second.
    void reset(Seconds gap);
    /// The repeats alone.
    Stereo pass(float input);

private:
    DelayLine left_{sample_rate};
    DelayLine right_{sample_rate};
    Smoother damping_{2800};
};

/// The last stage of the mix. It removes rumble and DC, and looks 3 ms ahead to ease the gain down
/// before each peak, so that nothing passes the ceiling and nothing is clipped.
class Limiter {
public:
    static constexpr float ceiling = 0.84F; ///< -1.5 dB, which leaves room for peaks between samples

    Stereo pass(Stereo sample);

private:
    void plan_next_stretch();

    static constexpr std::size_t stretch = 64;

    Filter left_rumble_{24};
    Filter right_rumble_{24};
    std::array<Stereo, 2 * stretch> waiting_{};
    std::size_t head_ = 0;
    float peak_ = 0;      ///< of the stretch that is coming in
    float last_peak_ = 0; ///< of the one before
    float gain_ = 1;
    float slope_ = 0;
};

} // namespace ib::audio
