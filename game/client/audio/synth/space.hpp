#pragma once

#include "base/core/ticks.hpp"
#include "client/audio/synth/filter.hpp"

#include <array>
#include <vector>

namespace ib::audio {

class DelayLine {
public:
    explicit DelayLine(int length) : samples_(length), length_(samples_.size()) {}

    /// What was written a length ago.
    float read() const { return samples_[head_]; }
    void write(float sample) {
        samples_[head_] = sample;
        head_ = head_ + 1 == length_ ? 0 : head_ + 1;
    }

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
    // Primes, so that no two echoes keep coinciding.
    static constexpr std::array<int, 4> path_lengths{1559, 1973, 2539, 3253};

    Smoother rumble_{180};
    std::array<DelayLine, 4> diffusers_{DelayLine(151), DelayLine(283), DelayLine(433), DelayLine(701)};
    std::array<Path, 4> paths_{Path{DelayLine(path_lengths[0])}, Path{DelayLine(path_lengths[1])},
                               Path{DelayLine(path_lengths[2])}, Path{DelayLine(path_lengths[3])}};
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

} // namespace ib::audio
