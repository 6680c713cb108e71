#pragma once

#include "client/battle/soundtrack.hpp"
#include "client/clips/storyboard.hpp"
#include "client/platform/sound/sound_tape.hpp"

namespace ib::client {

/// Mixes a clip's sound as the game would play it, with no device, and at full volume whatever the options.
class ClipSound {
public:
    /// `board` must outlive it.
    explicit ClipSound(const Storyboard& board);

    /// Does a little work, and gives any sound that has come of it: left and right in turn, at
    /// `audio::sample_rate`. Throws `Damaged`.
    std::vector<float> step();
    /// How much of the clip has been given.
    Ticks mixed() const { return mixed_; }
    bool done() const { return mixed_ == length_; }

private:
    void open_take();
    void hear_tick();

    const Storyboard& board_;
    Ticks length_;
    Ticks mixed_ = 0;
    std::size_t take_ = 0;
    Ticks tick_ = 0; ///< the next to be heard
    std::optional<TakeReader> reader_;
    Soundtrack soundtrack_;
    platform::SoundTape tape_;
    audio::Soundscape sound_;
};

} // namespace ib::client
