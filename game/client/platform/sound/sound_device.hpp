#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ib::platform {

/// Samples are floats, left and right in turn, and their sum may pass full scale unharmed. There can be only
/// one at a time. The definitions are in game/system.
class SoundDevice {
public:
    /// Called on the audio thread with the mix of the channels, to add to or change before it is heard.
    /// In a browser, which mixes the channels itself, it is called between frames, early, and with silence.
    using Finisher = std::function<void(std::span<float>)>;

    /// Null if there is no device.
    static std::unique_ptr<SoundDevice> open(int sample_rate, int channels, Finisher finisher);
    ~SoundDevice();

    /// Replaces whatever the channel was playing, at full gain.
    void play(int channel, std::vector<float> samples);
    /// Frees the channel's samples and returns true, unless it is playing or paused.
    bool free_if_finished(int channel);
    void set_gain(int channel, float gain);
    void set_paused(int channel, bool paused);
    /// A paused channel stops at once.
    void fade_out(int channel, float seconds);

    /// Plays a WAV or Ogg file round and round, decoding it as it goes. False if it cannot be read.
    bool start_stream(std::string bytes);
    void stop_stream();
    void set_stream_gain(float gain);

private:
    struct State;
    SoundDevice(int channels, Finisher finisher);

    std::unique_ptr<State> state_;
};

} // namespace ib::platform
