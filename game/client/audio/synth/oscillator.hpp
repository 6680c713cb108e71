#pragma once

#include "base/core/random.hpp"
#include "client/audio/synth/layer.hpp"

#include <array>

namespace ib::audio {

using Block = std::array<float, block_size>;

/// The raw wave of one layer.
class Oscillator {
public:
    void start(const Layer& layer, Hertz pitch, std::uint64_t seed);
    Block next(const Layer& layer, Hertz pitch, float fm_depth);

private:
    void pluck(float step);
    void fill_sine(Block& block, float step, float fm_ratio, float fm_depth);
    void fill_saw(Block& block, float step, float detune);
    void fill_pulse(Block& block, float step, float width);
    void fill_pluck(Block& block, float step);
    void fill_crackle(Block& block, float step);

    static constexpr unsigned string_size = 2048;

    float phase_ = 0;      ///< in turns
    float twin_phase_ = 0; ///< of the modulator, or the detuned saw
    Random random_;
    std::array<float, string_size> string_{};
    unsigned string_head_ = 0;
};

/// The sine of `turns` whole circles, with an error below -65 dB.
float quick_sine(float turns);

} // namespace ib::audio
