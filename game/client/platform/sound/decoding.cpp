#include "client/platform/sound/decoding.hpp"

#include "client/platform/owned.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>
#include <span>

namespace ib::platform {
namespace {

std::optional<std::vector<float>> decode_with_open_mixer(std::string_view bytes) {
    const Owned<Mix_Chunk, Mix_FreeChunk> chunk(
        Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    if (!chunk) {
        return std::nullopt;
    }
    const std::span stereo(reinterpret_cast<const float*>(chunk->abuf), chunk->alen / sizeof(float));
    std::vector<float> mono(stereo.size() / 2);
    for (std::size_t index = 0; index < mono.size(); ++index) {
        const float sample = (stereo[2 * index] + stereo[2 * index + 1]) / 2;
        mono[index] = std::isfinite(sample) ? sample : 0;
    }
    return mono;
}

} // namespace

// The mixer decodes only while it is open, and not every system plays through it.
std::optional<std::vector<float>> decode_sound(std::string_view bytes, int sample_rate) {
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) {
        return decode_with_open_mixer(bytes);
    }
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, 4096, nullptr, 0) != 0) {
        return std::nullopt;
    }
    std::optional<std::vector<float>> samples = decode_with_open_mixer(bytes);
    Mix_CloseAudio();
    return samples;
}

std::string last_sound_error() {
    return SDL_GetError();
}

} // namespace ib::platform
