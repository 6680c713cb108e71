#pragma once

#include "base/core/names.hpp"
#include "base/core/ticks.hpp"
#include "client/audio/synth/signal.hpp"

#include <cstdint>
#include <vector>

namespace ib {
class Fields;
}

namespace ib::audio {

enum class Wave : std::uint8_t {
    sine,
    saw,
    pulse,
    pluck,   ///< a string
    noise,   ///< white
    crackle, ///< random clicks, as many a second as the pitch
};
constexpr auto names_of(Wave /*tag*/) {
    return name_list("sine", "saw", "pulse", "pluck", "noise", "crackle");
}

enum class Pass : std::uint8_t { all, low, band, high };
constexpr auto names_of(Pass /*tag*/) {
    return name_list("all", "low", "band", "high");
}

/// One oscillator, through a filter, an envelope and an overdrive. A bend, a sweep and `fm` each start at
/// their full amount and glide to nothing, two thirds of the way in each of their `_time`.
struct Layer {
    Wave wave = Wave::sine;
    float gain = 1;
    float pan = 0;

    Hertz hz = 0;       ///< 0 follows the note
    float ratio = 1;    ///< multiplies the pitch
    float detune = 0;   ///< cents either side, for a saw and its twin
    float width = 0.5F; ///< of a pulse
    float bend = 0;     ///< semitones
    Seconds bend_time = 0.1F;
    float vibrato = 0; ///< semitones
    Hertz vibrato_rate = 5;
    float fm = 0; ///< radians by which a sine is modulated, for bells, metal and reeds
    float fm_ratio = 1;
    Seconds fm_time = 100;

    Pass filter = Pass::all;
    Hertz cutoff = 1000;
    float resonance = 0.7F;
    float sweep = 0; ///< of the cutoff, in octaves
    Seconds sweep_time = 0.1F;

    Seconds delay = 0;
    Seconds attack = 0.002F;
    Seconds hold = 0;
    Seconds decay = 0.3F; ///< to fall 60 dB, towards `sustain`
    float sustain = 0;
    Seconds release = 0; ///< to fall 60 dB once the note ends; with 0 and no sustain it rings on
    float tremolo = 0;   ///< depth from 0 to 1
    Hertz tremolo_rate = 5;
    float drive = 0;
};

/// Layers that sound together: an instrument, or the body of an effect.
using Patch = std::vector<Layer>;

void describe(Fields& fields, Layer& layer);

} // namespace ib::audio
