#include "client/audio/synth/voice.hpp"

namespace ib::audio {
namespace {

constexpr float inaudible = 0.001F;

/// What each block multiplies by, to fall 60 dB in `time`.
float fall_factor(Seconds time) {
    return std::pow(inaudible, block_seconds / std::max(time, 0.005F));
}

/// What is left, after `age`, of something that falls by two thirds in each `time`.
float remaining(Seconds age, Seconds time) {
    return age < 12 * time ? std::exp(-age / time) : 0;
}

float soft_clip(float sample) {
    return sample / std::sqrt(1 + sample * sample);
}

} // namespace

void Voice::start(const Layer& layer, const Stroke& stroke) {
    layer_ = &layer;
    stroke_ = stroke;
    stroke_.pitch = (layer.hz > 0 ? layer.hz * stroke.colour : stroke.pitch) * layer.ratio;
    oscillator_.start(layer, stroke_.pitch, stroke.seed);
    filter_ = Filter();
    age_ = -layer.delay;
    level_ = 0;
    last_gain_ = 0;
    decay_factor_ = fall_factor(layer.decay);
    release_factor_ = fall_factor(layer.release);
}

Block Voice::next() {
    if (age_ < 0) {
        age_ = std::min(age_ + block_seconds, 0.0F);
        return {};
    }
    Block block = oscillator_.next(*layer_, pitch(), layer_->fm * remaining(age_, layer_->fm_time));
    filter(block);
    step_envelope();
    shape(block);
    if (level_ == 0) {
        stop();
    }
    return block;
}

Hertz Voice::pitch() const {
    constexpr Seconds vibrato_onset = 0.25F; // as a player eases into it
    const float wobble =
        layer_->vibrato * std::min(age_ / vibrato_onset, 1.0F) * quick_sine(age_ * layer_->vibrato_rate);
    return stroke_.pitch * ratio_of(layer_->bend * remaining(age_, layer_->bend_time) + wobble);
}

void Voice::filter(Block& block) {
    const Pass pass = layer_->filter;
    if (pass == Pass::all) {
        return;
    }
    const float octaves = layer_->sweep * remaining(age_, layer_->sweep_time);
    if (age_ == 0 || octaves != 0) {
        filter_.tune(layer_->cutoff * stroke_.colour * std::exp2(octaves), layer_->resonance);
    }
    const auto output = pass == Pass::low    ? &Filter::Output::low
                        : pass == Pass::band ? &Filter::Output::band
                                             : &Filter::Output::high;
    Filter filter = filter_; // a local copy stays in registers
    for (float& sample : block) {
        sample = filter.pass(sample).*output;
    }
    filter_ = filter;
}

void Voice::step_envelope() {
    const Layer& layer = *layer_;
    const bool released = age_ > stroke_.length && (layer.sustain > 0 || layer.release > 0);
    const bool rising = !released && age_ <= layer.attack + layer.hold;
    age_ += block_seconds;
    if (rising) {
        level_ = age_ < layer.attack ? age_ / layer.attack : 1;
        return;
    }
    level_ = released ? level_ * release_factor_ : layer.sustain + (level_ - layer.sustain) * decay_factor_;
    if (level_ < inaudible) {
        level_ = 0;
    }
}

void Voice::shape(Block& block) {
    const float gain =
        level_ * (1 - layer_->tremolo * (0.5F - 0.5F * quick_sine(age_ * layer_->tremolo_rate + 0.25F)));
    const float slope = (gain - last_gain_) / block_size;
    for (int index = 0; index < block_size; ++index) {
        block[index] *= last_gain_ + slope * static_cast<float>(index);
    }
    last_gain_ = gain;

    // After the envelope, so that a sound is gritty at its loudest and clean as it dies.
    if (const float drive = layer_->drive; drive > 0) {
        for (float& sample : block) {
            sample = soft_clip(sample * (1 + drive));
        }
    }
    const float volume = layer_->gain * stroke_.force;
    for (float& sample : block) {
        sample *= volume;
    }
}

} // namespace ib::audio
