#pragma once

#include "client/audio/synth/filter.hpp"

#include <array>

namespace ib::audio {

/// The last stage of the mix. It removes rumble and DC, and looks 3 ms ahead to ease the gain down
/// before each peak, so that nothing passes the ceiling and nothing is clipped.
class Limiter {
public:
    static constexpr float ceiling = 0.84F; ///< -1.5 dB, which leaves room for peaks between samples

    Limiter();
    Stereo pass(Stereo sample);

private:
    void plan_next_stretch();

    static constexpr std::size_t stretch = 64;

    Filter left_rumble_;
    Filter right_rumble_;
    std::array<Stereo, 2 * stretch> waiting_{};
    std::size_t head_ = 0;
    float peak_ = 0;      ///< of the stretch that is coming in
    float last_peak_ = 0; ///< of the one before
    float gain_ = 1;
    float slope_ = 0;
};

} // namespace ib::audio
