#include "client/audio/effects/sound_bank.hpp"

#include "client/audio/effects/effect.hpp"

#include <algorithm>

namespace ib::audio {

SoundBank::SoundBank(std::span<const Effect> effects, Recordings recordings)
    : effects_(effects), takes_(effects.size()),
      renderer_([this, recordings = std::move(recordings)] { return render_a_take(recordings); }) {}

const Clip* SoundBank::next_take(const Effect& effect) {
    Takes& takes = takes_[&effect - effects_.data()];
    const int ready = takes.ready;
    return ready > 0 ? &*takes.clips[takes.turn++ % ready] : nullptr;
}

// One take of everything comes first, so that every sound can be heard as soon as possible.
bool SoundBank::render_a_take(const Recordings& recordings) {
    auto takes = std::ranges::find_if(takes_, [](const Takes& one) { return one.ready == 0; });
    if (takes == takes_.end()) {
        takes =
            std::ranges::find_if(takes_, [](const Takes& one) { return one.ready < std::ssize(one.clips); });
    }
    if (takes == takes_.end()) {
        complete_ = true;
        return false;
    }
    const Effect& effect = effects_[takes - takes_.begin()];
    const int take = takes->ready;
    const auto recording = take == 0 ? recordings(effect) : std::nullopt;
    if (take == 0) {
        takes->clips.resize(recording ? 1 : effect.takes);
    }
    takes->clips[take] = recording ? Clip(*recording, effect.level) : render(effect, take);
    ++takes->ready;
    return true;
}

} // namespace ib::audio
