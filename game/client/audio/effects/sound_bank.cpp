#include "client/audio/effects/sound_bank.hpp"

#include "client/audio/effects/effect.hpp"

namespace ib::audio {

SoundBank::SoundBank(std::span<const Effect> effects, Recordings recordings)
    : effects_(effects), takes_(effects.size()) {
    for (std::size_t index = 0; index < effects.size(); ++index) {
        takes_[index].clips.resize(effects[index].takes);
    }
    renderer_ = std::jthread([this, recordings = std::move(recordings)](const std::stop_token& stop) {
        render_all(stop, recordings);
    });
}

const Clip* SoundBank::next_take(const Effect& effect) {
    Takes& takes = takes_[&effect - effects_.data()];
    const int ready = takes.ready;
    return ready > 0 ? &*takes.clips[takes.turn++ % ready] : nullptr;
}

// One take of everything comes first, so that every sound can be heard as soon as possible.
void SoundBank::render_all(const std::stop_token& stop, const Recordings& recordings) {
    std::vector<std::size_t> synthesised;
    for (std::size_t index = 0; index < effects_.size() && !stop.stop_requested(); ++index) {
        const Effect& effect = effects_[index];
        if (const auto recording = recordings(effect)) {
            takes_[index].clips[0].emplace(*recording, effect.level);
        } else {
            takes_[index].clips[0] = render(effect, 0);
            synthesised.push_back(index);
        }
        takes_[index].ready = 1;
    }
    for (const std::size_t index : synthesised) {
        for (int take = 1; take < effects_[index].takes && !stop.stop_requested(); ++take) {
            takes_[index].clips[take] = render(effects_[index], take);
            takes_[index].ready = take + 1;
        }
    }
    complete_ = true;
}

} // namespace ib::audio
