#pragma once

#include "client/audio/synth/signal.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace ib::audio {

/// A finished mono sound, kept in 16 bits to halve its memory.
class Clip {
public:
    /// Scales the samples to be as loud as `level`, or as near as they can be without passing full scale.
    Clip(std::span<const float> samples, Decibels level);

    std::size_t size() const { return samples_.size(); }

    /// `position` is from 0 up to `size()`, and may lie between samples. The last leads to the first.
    float at(double position) const {
        const auto index = static_cast<std::size_t>(position);
        const float before = samples_[index];
        const float after = samples_[index + 1 < samples_.size() ? index + 1 : 0];
        return scale_ *
               (before + (after - before) * static_cast<float>(position - static_cast<double>(index)));
    }

private:
    std::vector<std::int16_t> samples_;
    float scale_ = 0;
};

/// The RMS of the loudest tenth of a second, weighted roughly as the ear hears: bass less, treble more.
float loudness_of(std::span<const float> samples);

/// How one playing of a clip sounds.
struct Placing {
    float gain = 1;
    float pan = 0;
    float speed = 1;      ///< changes the pitch with it
    float remoteness = 0; ///< from 0 to 1: far sounds lose their treble
};

/// The clip as the mixer takes it: left and right samples in turn.
std::vector<float> placed(const Clip& clip, const Placing& placing);

} // namespace ib::audio
