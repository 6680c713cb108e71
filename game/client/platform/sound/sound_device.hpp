#pragma once

#include "client/platform/sound/sound_output.hpp"

#include <memory>

namespace ib::platform {

/// The speakers. There can be only one at a time. The definitions are in game/system.
class SoundDevice final : public SoundOutput {
public:
    /// Null if there is no device. `finisher` is called on the audio thread. In a browser, which mixes the
    /// channels itself, it is called between frames, early, and with silence.
    static std::unique_ptr<SoundDevice> open(int sample_rate, int channels, Finisher finisher);
    ~SoundDevice() override;

    void play(int channel, std::vector<float> samples) override;
    bool free_if_finished(int channel) override;
    void set_gain(int channel, float gain) override;
    void set_paused(int channel, bool paused) override;
    void fade_out(int channel, float seconds) override;

    bool start_stream(std::string bytes) override;
    void stop_stream() override;
    void set_stream_gain(float gain) override;

private:
    struct State;
    SoundDevice(int channels, Finisher finisher);

    std::unique_ptr<State> state_;
};

} // namespace ib::platform
