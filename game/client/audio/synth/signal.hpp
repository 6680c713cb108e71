#pragma once

#include <cmath>
#include <numbers>

namespace ib::audio {

inline constexpr int sample_rate = 44'100;
inline constexpr float sample_seconds = 1.0F / sample_rate;

/// Envelopes, sweeps and faders move once in this many samples.
inline constexpr int block_size = 32;
inline constexpr float block_seconds = block_size * sample_seconds;

using Hertz = float;
using Decibels = float;

/// One sample for each ear. Full scale is 1.
struct Stereo {
    float left = 0;
    float right = 0;

    friend constexpr Stereo operator*(Stereo sample, float gain) {
        return {sample.left * gain, sample.right * gain};
    }
    constexpr Stereo& operator+=(Stereo other) { return *this = {left + other.left, right + other.right}; }
};

/// Added inside feedback loops, so that they never decay into denormal numbers, which are very slow.
inline constexpr float noise_floor = 1e-15F;

inline int to_samples(float seconds) {
    return static_cast<int>(std::lround(static_cast<double>(seconds) * sample_rate));
}

inline float gain_of(Decibels level) {
    return std::pow(10.0F, level / 20);
}

inline float ratio_of(float semitones) {
    return std::exp2(semitones / 12);
}

/// Keys are numbered as in MIDI: 60 is middle C.
inline Hertz frequency_of(int key) {
    return 440 * ratio_of(static_cast<float>(key - 69));
}

/// The gains, of constant power, for a place from -1 (left) to 1 (right). Both are 1 in the middle.
inline Stereo panned(float pan) {
    return {std::sqrt(1 - pan), std::sqrt(1 + pan)};
}

} // namespace ib::audio
