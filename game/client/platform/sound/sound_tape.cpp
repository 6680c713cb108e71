#include "client/platform/sound/sound_tape.hpp"

#include "client/platform/sound/decoding.hpp"

#include <algorithm>

namespace ib::platform {

void SoundTape::open(int sample_rate, int channels, Finisher finisher) {
    sample_rate_ = sample_rate;
    voices_.assign(channels, {});
    finisher_ = std::move(finisher);
}

std::vector<float> SoundTape::take(std::size_t count) {
    std::vector<float> sum(2 * count);
    for (Voice& voice : voices_) {
        const std::size_t length =
            voice.paused ? 0 : std::min(sum.size(), voice.samples.size() - voice.played);
        for (std::size_t index = 0; index < length; ++index) {
            sum[index] += voice.gain * voice.samples[voice.played++];
        }
    }
    for (std::size_t index = 0; index < count && !stream_.samples.empty(); ++index) {
        const float sample = stream_.gain * stream_.samples[stream_.played++ % stream_.samples.size()];
        sum[2 * index] += sample;
        sum[2 * index + 1] += sample;
    }
    finisher_(sum);
    return sum;
}

void SoundTape::play(int channel, std::vector<float> samples) {
    voices_.at(channel) = {std::move(samples)};
}

bool SoundTape::free_if_finished(int channel) {
    Voice& voice = voices_.at(channel);
    const bool finished = voice.played == voice.samples.size();
    if (finished) {
        voice = {};
    }
    return finished;
}

void SoundTape::fade_out(int channel, float seconds) {
    Voice& voice = voices_.at(channel);
    const std::size_t length =
        voice.paused ? 0 : 2 * static_cast<std::size_t>(seconds * static_cast<float>(sample_rate_));
    voice.samples.resize(std::min(voice.samples.size(), voice.played + length));
    for (std::size_t index = voice.played; index < voice.samples.size(); ++index) {
        voice.samples[index] *= 1 - static_cast<float>(index - voice.played) / static_cast<float>(length);
    }
}

bool SoundTape::start_stream(std::string bytes) {
    stop_stream();
    stream_.samples = decode_sound(bytes, sample_rate_).value_or(std::vector<float>{});
    return !stream_.samples.empty();
}

} // namespace ib::platform
