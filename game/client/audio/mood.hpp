#pragma once

#include "base/protocol/frame.hpp"

namespace ib::audio {

/// What one battle asks of the music.
class Mood {
public:
    /// Call once a tick.
    void follow(const Frame& frame);

    /// How fierce the fight is, from 0 to 1. It rises within a second or two, and falls slowly.
    float heat() const { return heat_; }
    /// Below 1 while the music should make way for a warning, or for the closing fanfare.
    float music_gain() const { return music_gain_; }

private:
    float heat_ = 0;
    float music_gain_ = 1;
    Ticks since_end_ = 0;
};

} // namespace ib::audio
