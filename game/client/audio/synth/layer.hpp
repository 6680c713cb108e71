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

/// A setting that starts `by` away from its value and glides home, two thirds of the way in each `time`.
struct Sweep {
    float by = 0;
    Seconds time = 0.1F;
};

struct Wobble {
    float depth = 0;
    Hertz rate = 5;
};

/// Frequency modulation of a sine, for bells, metal and reeds.
struct Modulation {
    float ratio = 1;
    float depth = 0;    ///< radians
    Seconds time = 100; ///< in which the depth falls by two thirds
};

/// One oscillator, through a filter, an envelope and an overdrive.
struct Layer {
    Wave wave = Wave::sine;
    float gain = 1;
    float pan = 0;

    Hertz hz = 0;       ///< 0 follows the note
    float ratio = 1;    ///< multiplies the pitch
    float detune = 0;   ///< cents either side, for a saw and its twin
    float width = 0.5F; ///< of a pulse
    Sweep bend;         ///< semitones
    Wobble vibrato;     ///< semitones
    Modulation fm;

    Pass filter = Pass::all;
    Hertz cutoff = 1000;
    float resonance = 0.7F;
    Sweep sweep; ///< of the cutoff, in octaves

    Seconds delay = 0;
    Seconds attack = 0.002F;
    Seconds hold = 0;
    Seconds decay = 0.3F; ///< to fall 60 dB, towards `sustain`
    float sustain = 0;
    Seconds release = 0; ///< to fall 60 dB once the note ends; with 0 and no sustain it rings on
    Wobble tremolo;      ///< depth from 0 to 1
    float drive = 0;
};

/// Layers that sound together: an instrument, or the body of an effect.
using Patch = std::vector<Layer>;

void describe(Fields& fields, Layer& layer);

} // namespace ib::audio
