#pragma once

#include "base/protocol/frame.hpp"
#include "client/audio/sound_data.hpp"

// What the sound tests share.

namespace ib::audio {

/// The game's own sounds and music.
const SoundData& shipped();

/// A healthy player at rest at (0, 0), and nothing else.
Frame quiet_frame();
/// Adds a missile that is homing on the player.
void add_threat(Frame& frame, Vec2 position);

float peak_of(std::span<const float> samples);
Decibels rms_of(std::span<const float> samples);
/// The strength of one pitch in mono samples, where a full-scale sine gives 1.
float strength_at(std::span<const float> samples, Hertz pitch);

} // namespace ib::audio
