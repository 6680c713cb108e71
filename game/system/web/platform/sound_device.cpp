#include "client/platform/sound/sound_device.hpp"

#include "system/web/page.hpp"

#include <SDL_error.h>
#include <emscripten/bind.h>

// SDL would mix between frames, and so fall silent in a slow one. page/speakers.js plays all this instead.

namespace ib::platform {
namespace {

using emscripten::val;
/// Makes so many samples of whatever is not on a channel.
using Band = std::function<val(int)>;

EMSCRIPTEN_BINDINGS(sound_device) {
    emscripten::class_<Band>("Band").function("call", &Band::operator());
}

} // namespace

struct SoundDevice::State {
    val speakers;
};

std::unique_ptr<SoundDevice> SoundDevice::open(int sample_rate, int channels, Finisher finisher) {
    std::unique_ptr<SoundDevice> device(new SoundDevice(channels, std::move(finisher)));
    return device->state_->speakers.call<bool>("open", sample_rate) ? std::move(device) : nullptr;
}

SoundDevice::SoundDevice(int /*channels*/, Finisher finisher)
    : state_(std::make_unique<State>(page_object()["speakers"])) {
    const Band band = [finisher = std::move(finisher), samples = std::vector<float>()](int count) mutable {
        samples.assign(count, 0);
        finisher(samples);
        return lent(samples);
    };
    state_->speakers.set("band", band);
}

SoundDevice::~SoundDevice() {
    state_->speakers.call<void>("close");
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a desktop keeps the samples
void SoundDevice::play(int channel, std::vector<float> samples) {
    state_->speakers.call<void>("play", channel, lent(samples));
}

bool SoundDevice::free_if_finished(int channel) {
    return state_->speakers.call<bool>("isFree", channel);
}

void SoundDevice::set_gain(int channel, float gain) {
    state_->speakers.call<void>("setGain", channel, gain);
}

void SoundDevice::set_paused(int channel, bool paused) {
    state_->speakers.call<void>("setPaused", channel, paused);
}

void SoundDevice::fade_out(int channel, float seconds) {
    state_->speakers.call<void>("fadeOut", channel, seconds);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a desktop keeps the bytes
bool SoundDevice::start_stream(std::string bytes) {
    // The browser decodes it in its own time, so only its kind can be checked here.
    if (!bytes.starts_with("RIFF") && !bytes.starts_with("OggS")) {
        SDL_SetError("Unrecognized audio format");
        return false;
    }
    state_->speakers.call<void>("startStream", lent(bytes));
    return true;
}

void SoundDevice::stop_stream() {
    state_->speakers.call<void>("stopStream");
}

void SoundDevice::set_stream_gain(float gain) {
    state_->speakers.call<void>("setStreamGain", gain);
}

} // namespace ib::platform
