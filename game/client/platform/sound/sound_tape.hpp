#pragma once

#include "client/platform/sound/sound_output.hpp"

namespace ib::platform {

/// Mixes into memory, with no device. Its time passes only as sound is taken from it.
class SoundTape final : public SoundOutput {
public:
    /// Call before anything is played.
    void open(int sample_rate, int channels, Finisher finisher);
    /// What is heard next: so many samples for each ear.
    std::vector<float> take(std::size_t count);

    void play(int channel, std::vector<float> samples) override;
    bool free_if_finished(int channel) override;
    void set_gain(int channel, float gain) override { voices_.at(channel).gain = gain; }
    void set_paused(int channel, bool paused) override { voices_.at(channel).paused = paused; }
    void fade_out(int channel, float seconds) override;

    /// It is heard in mono.
    bool start_stream(std::string bytes) override;
    void stop_stream() override { stream_ = {.gain = stream_.gain}; }
    void set_stream_gain(float gain) override { stream_.gain = gain; }

private:
    struct Voice {
        std::vector<float> samples;
        std::size_t played = 0;
        float gain = 1;
        bool paused = false;
    };

    int sample_rate_ = 0;
    Finisher finisher_;
    std::vector<Voice> voices_;
    Voice stream_;
};

} // namespace ib::platform
