#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace ib::platform {

/// What sounds are played on: a `SoundDevice` or a `SoundTape`. Samples are floats, left and right in turn,
/// and their sum may pass full scale unharmed.
class SoundOutput {
public:
    /// Is given the mix of the channels, to add to or change before it is heard.
    using Finisher = std::function<void(std::span<float>)>;

    virtual ~SoundOutput() = default;

    /// Replaces whatever the channel was playing, at full gain.
    virtual void play(int channel, std::vector<float> samples) = 0;
    /// Frees the channel's samples and returns true, unless it is playing or paused.
    virtual bool free_if_finished(int channel) = 0;
    virtual void set_gain(int channel, float gain) = 0;
    virtual void set_paused(int channel, bool paused) = 0;
    /// A paused channel stops at once.
    virtual void fade_out(int channel, float seconds) = 0;

    /// Plays a WAV or Ogg file round and round. False if it cannot be read.
    virtual bool start_stream(std::string bytes) = 0;
    virtual void stop_stream() = 0;
    virtual void set_stream_gain(float gain) = 0;
};

} // namespace ib::platform
