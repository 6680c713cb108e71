#include "client/audio/effects/render_effect.hpp"

#include "client/audio/synth/space.hpp"
#include "client/audio/synth/voice.hpp"

namespace ib::audio {
namespace {

constexpr std::size_t longest_effect = 8UL * sample_rate;
constexpr Seconds loop_overlap = 0.1F;

void add_stroke(std::vector<float>& samples, const Layer& layer, const Stroke& stroke, std::size_t start) {
    Voice voice;
    voice.start(layer, stroke);
    for (std::size_t at = start; voice.sounding() && at < longest_effect; at += block_size) {
        samples.resize(std::max(samples.size(), at + block_size));
        const Block block = voice.next();
        for (std::size_t index = 0; index < block.size(); ++index) {
            samples[at + index] += block[index];
        }
    }
}

void add_layer(std::vector<float>& samples, const Effect& effect, const Layer& layer, Random& random) {
    Stroke stroke{.length = effect.loop > 0 ? effect.loop + 2 * loop_overlap : layer.attack + layer.hold};
    if (effect.takes > 1) {
        stroke.force = random.between(0.8F, 1.2F);
        stroke.colour = ratio_of(random.spread(effect.variety));
    }
    if (effect.notes.symbols.empty() || layer.hz > 0) {
        stroke.seed = random.next();
        add_stroke(samples, layer, stroke, 0);
        return;
    }
    for (const Symbol& note : effect.notes.symbols) {
        stroke.pitch = frequency_of(key_named(note.text).value_or(69));
        stroke.length = 0.9F * effect.bar * static_cast<float>(note.length);
        stroke.seed = random.next();
        add_stroke(samples, layer, stroke, to_samples(effect.bar * static_cast<float>(note.start)));
    }
}

void add_reverb(std::vector<float>& samples, const Effect& effect) {
    samples.resize(samples.size() + to_samples(effect.hall / 2));
    Reverb reverb(effect.hall);
    for (float& sample : samples) {
        sample += effect.reverb * reverb.pass(sample).left;
    }
}

void remove_rumble(std::vector<float>& samples) {
    Filter filter;
    filter.tune(28, 0.7F);
    for (float& sample : samples) {
        sample = filter.pass(sample).high;
    }
}

/// Cuts the tail where it falls 50 dB below the peak, and fades it to nothing.
void trim_tail(std::vector<float>& samples) {
    const auto height = [](float sample) { return std::abs(sample); };
    const float quiet = height(std::ranges::max(samples, {}, height)) * gain_of(-50);
    while (height(samples.back()) < quiet) {
        samples.pop_back();
    }
    const std::size_t fade = samples.size() / 8;
    for (std::size_t index = 0; index < fade; ++index) {
        samples[samples.size() - 1 - index] *= static_cast<float>(index) / static_cast<float>(fade);
    }
}

/// Drops the attack, and blends what follows the loop's end into its start.
void close_loop(std::vector<float>& samples, Seconds loop) {
    const std::size_t overlap = to_samples(loop_overlap);
    const std::size_t length = to_samples(loop);
    samples.resize(length + 2 * overlap);
    samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(overlap));
    for (std::size_t index = 0; index < overlap; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(overlap);
        samples[index] = share * samples[index] + (1 - share) * samples[length + index];
    }
    samples.resize(length);
}

} // namespace

Clip render(const Effect& effect, int take) {
    Random random(take + 1);
    std::vector<float> samples(block_size);
    for (const Layer& layer : effect.layers) {
        add_layer(samples, effect, layer, random);
    }
    if (effect.reverb > 0) {
        add_reverb(samples, effect);
    }
    remove_rumble(samples);
    if (effect.loop > 0) {
        close_loop(samples, std::max(effect.loop, loop_overlap));
    } else {
        trim_tail(samples);
    }
    return {samples, effect.level};
}

} // namespace ib::audio
