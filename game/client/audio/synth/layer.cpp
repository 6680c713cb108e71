#include "client/audio/synth/layer.hpp"

#include "content/formats/fields.hpp"

namespace ib::audio {

void describe(Fields& fields, Layer& layer) {
    fields.choice("wave", layer.wave);
    fields.number("gain", layer.gain, {0, 100});
    fields.number("pan", layer.pan, {-1, 1});

    fields.number("hz", layer.hz, {0, 16'000});
    fields.number("ratio", layer.ratio, {0.1F, 32});
    fields.number("detune", layer.detune, {0, 100});
    fields.number("width", layer.width, {0.05F, 0.95F});
    fields.number("bend", layer.bend, {-60, 60});
    fields.number("bend_time", layer.bend_time, {0.001F, 10});
    fields.number("vibrato", layer.vibrato, {0, 24});
    fields.number("vibrato_rate", layer.vibrato_rate, {0, 100});
    fields.number("fm", layer.fm, {0, 20});
    fields.number("fm_ratio", layer.fm_ratio, {0.1F, 32});
    fields.number("fm_time", layer.fm_time, {0.001F, 100});

    fields.choice("filter", layer.filter);
    fields.number("cutoff", layer.cutoff, {20, 18'000});
    fields.number("resonance", layer.resonance, {0.5F, 30});
    fields.number("sweep", layer.sweep, {-8, 8});
    fields.number("sweep_time", layer.sweep_time, {0.001F, 10});

    fields.number("delay", layer.delay, {0, 4});
    fields.number("attack", layer.attack, {0, 4});
    fields.number("hold", layer.hold, {0, 4});
    fields.number("decay", layer.decay, {0.005F, 10});
    fields.number("sustain", layer.sustain, {0, 1});
    fields.number("release", layer.release, {0, 10});
    fields.number("tremolo", layer.tremolo, {0, 1});
    fields.number("tremolo_rate", layer.tremolo_rate, {0, 100});
    fields.number("drive", layer.drive, {0, 20});
}

} // namespace ib::audio
