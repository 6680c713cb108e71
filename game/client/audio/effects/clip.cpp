#include "client/audio/effects/clip.hpp"

#include "client/audio/synth/filters.hpp"

namespace ib::audio {

Clip::Clip(std::span<const float> samples, Decibels level)
    : samples_(std::max<std::size_t>(samples.size(), 1)) {
    constexpr float full_scale = 32'767;
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    if (peak < 1e-6F) {
        return;
    }
    std::ranges::transform(samples, samples_.begin(), [&](float sample) {
        return static_cast<std::int16_t>(sample / peak * full_scale);
    });
    scale_ = std::min(peak * gain_of(level) / loudness_of(samples), 1.0F) / full_scale;
}

float loudness_of(std::span<const float> samples) {
    constexpr std::size_t window = sample_rate / 10;
    Smoother bass(120);
    Smoother middle(1500);
    std::vector<float> powers(window);
    double sum = 0;
    double most = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const float body = samples[index] - bass.pass(samples[index]);
        const float heard = body + 0.6F * (body - middle.pass(body));
        float& oldest = powers[index % window];
        sum += heard * heard - oldest;
        oldest = heard * heard;
        most = std::max(most, sum);
    }
    return static_cast<float>(std::sqrt(most / window));
}

std::vector<float> placed(const Clip& clip, const Placing& placing) {
    const Stereo gain = panned(placing.pan) * placing.gain;
    Smoother air(20'000 * std::exp2(-4 * placing.remoteness));
    const auto count = static_cast<std::size_t>(static_cast<double>(clip.size() - 1) / placing.speed) + 1;
    std::vector<float> samples(2 * count);
    for (std::size_t index = 0; index < count; ++index) {
        const float sample = air.pass(clip.at(static_cast<double>(index) * placing.speed));
        samples[2 * index] = sample * gain.left;
        samples[2 * index + 1] = sample * gain.right;
    }
    return samples;
}

} // namespace ib::audio
