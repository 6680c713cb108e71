#pragma once

#include "client/audio/synth/signal.hpp"

#include <algorithm>

namespace ib::audio {

/// A state-variable filter of 12 dB an octave, stable however fast it is swept.
class Filter {
public:
    struct Output {
        float low;
        float band;
        float high;
    };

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
    explicit Smoother(Hertz cutoff) { tune(cutoff); }

    void tune(Hertz cutoff) {
        rate_ = 1 - std::exp(-2 * std::numbers::pi_v<float> * cutoff * sample_seconds);
    }
    float pass(float input) { return value_ += rate_ * (input + noise_floor - value_); }

private:
    float rate_ = 1;
    float value_ = 0;
};

} // namespace ib::audio
