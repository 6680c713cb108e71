#include "client/audio/effects/sound_bank.hpp"

#include "client/audio/effects/effect.hpp"

namespace ib::audio {

SoundBank::SoundBank(std::span<const Effect> effects, Recordings recordings)
    : effects_(effects), takes_(effects.size()),
      renderer_([this, recordings = std::move(recordings)](const std::stop_token& stop) {
          render_all(stop, recordings);
      }) {}

const Clip* SoundBank::next_take(const Effect& effect) {
    Takes& takes = takes_[&effect - effects_.data()];
    const int ready = takes.ready;
    return ready > 0 ? &*takes.clips[takes.turn++ % ready] : nullptr;
}

// One take of everything comes first, so that every sound can be heard as soon as possible.
void SoundBank::render_all(const std::stop_token& stop, const Recordings& recordings) {
    for (std::size_t index = 0; index < effects_.size() && !stop.stop_requested(); ++index) {
        const Effect& effect = effects_[index];
        const auto recording = recordings(effect);
        takes_[index].clips.resize(recording ? 1 : effect.takes);
        takes_[index].clips[0] = recording ? Clip(*recording, effect.level) : render(effect, 0);
        takes_[index].ready = 1;
    }
    for (std::size_t index = 0; index < effects_.size(); ++index) {
        Takes& takes = takes_[index];
        for (; takes.ready < std::ssize(takes.clips) && !stop.stop_requested(); ++takes.ready) {
            takes.clips[takes.ready] = render(effects_[index], takes.ready);
        }
    }
    complete_ = true;
}

} // namespace ib::audio
