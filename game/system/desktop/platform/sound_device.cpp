#include "client/platform/sound/sound_device.hpp"

#include "client/platform/owned.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ib::platform {

using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

struct ChannelSound {
    std::vector<float> samples;
    Chunk chunk; ///< points into `samples`; freeing it halts the channel
};

/// SDL 3 clips at each addition, so the channels are taken out of the mixer's sum, and added up here.
struct Mix {
    SoundDevice::Finisher finisher;
    std::vector<float> channels;
};

namespace {

int mixer_volume(float gain) {
    return static_cast<int>(std::ceil(std::clamp(gain, 0.0F, 1.0F) * MIX_MAX_VOLUME));
}

/// For a loader that is told to close it.
SDL_RWops* stream_over(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

std::span<float> samples_in(void* bytes, int size) {
    return {static_cast<float*>(bytes), size / sizeof(float)};
}

void take_channel(int channel, void* bytes, int size, void* mix) {
    const std::span<float> samples = samples_in(bytes, size);
    const float gain = static_cast<float>(Mix_Volume(channel, -1)) / MIX_MAX_VOLUME;
    std::vector<float>& sum = static_cast<Mix*>(mix)->channels;
    sum.resize(std::max(sum.size(), samples.size()));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        sum[index] += gain * std::exchange(samples[index], 0);
    }
}

void finish_mix(void* mix, Uint8* bytes, int size) {
    const std::span<float> samples = samples_in(bytes, size);
    auto& [finisher, sum] = *static_cast<Mix*>(mix);
    sum.resize(samples.size());
    std::ranges::transform(samples, sum, samples.begin(), std::plus{});
    sum.clear();
    finisher(samples);
}

} // namespace

struct SoundDevice::State {
    Mix mix;
    std::vector<ChannelSound> channels;
    std::string stream_bytes;
    Owned<Mix_Music, Mix_FreeMusic> stream; ///< reads `stream_bytes`
};

std::unique_ptr<SoundDevice> SoundDevice::open(int sample_rate, int channels, Finisher finisher) {
    constexpr int buffer_frames = 512;
    constexpr int allowed_changes = 0; // SDL converts to whatever the hardware wants
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return nullptr;
    }
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, allowed_changes) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return nullptr;
    }
    return std::unique_ptr<SoundDevice>(new SoundDevice(channels, std::move(finisher)));
}

SoundDevice::SoundDevice(int channels, Finisher finisher) : state_(std::make_unique<State>()) {
    state_->mix.finisher = std::move(finisher);
    state_->channels.resize(channels);
    Mix_AllocateChannels(channels);
    Mix_SetPostMix(finish_mix, &state_->mix);
}

SoundDevice::~SoundDevice() {
    // The finisher goes last, so that no sum is ever heard without it.
    Mix_HaltChannel(-1);
    Mix_HaltMusic();
    Mix_SetPostMix(nullptr, nullptr);
    state_.reset();
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundDevice::play(int channel, std::vector<float> samples) {
    ChannelSound& sound = state_->channels.at(channel);
    Mix_HaltChannel(channel);
    sound.chunk.reset();
    sound.samples = std::move(samples);
    sound.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(sound.samples.data()),
                                        static_cast<Uint32>(sound.samples.size() * sizeof(float))));
    set_gain(channel, 1);
    Mix_UnregisterAllEffects(channel);
    Mix_RegisterEffect(channel, take_channel, nullptr, &state_->mix);
    Mix_PlayChannel(channel, sound.chunk.get(), 0);
}

bool SoundDevice::free_if_finished(int channel) {
    const bool finished = Mix_Playing(channel) == 0;
    if (finished) {
        state_->channels.at(channel) = {};
    }
    return finished;
}

void SoundDevice::set_gain(int channel, float gain) {
    Mix_Volume(channel, mixer_volume(gain));
}

void SoundDevice::set_paused(int channel, bool paused) {
    if (paused) {
        Mix_Pause(channel);
    } else {
        Mix_Resume(channel);
    }
}

void SoundDevice::fade_out(int channel, float seconds) {
    if (Mix_Paused(channel) != 0) {
        Mix_HaltChannel(channel);
    } else {
        Mix_FadeOutChannel(channel, static_cast<int>(seconds * 1000));
    }
}

bool SoundDevice::start_stream(std::string bytes) {
    constexpr int for_ever = -1;
    stop_stream();
    state_->stream_bytes = std::move(bytes);
    state_->stream.reset(Mix_LoadMUS_RW(stream_over(state_->stream_bytes), 1));
    return state_->stream && Mix_PlayMusic(state_->stream.get(), for_ever) == 0;
}

void SoundDevice::stop_stream() {
    state_->stream.reset();
    state_->stream_bytes = {};
}

void SoundDevice::set_stream_gain(float gain) {
    Mix_VolumeMusic(mixer_volume(gain));
}

} // namespace ib::platform
