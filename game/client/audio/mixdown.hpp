#pragma once

#include "client/audio/battle_sound.hpp"
#include "client/audio/music/score_player.hpp"
#include "client/audio/synth/filters.hpp"

#include <mutex>

namespace ib::audio {

/// All that the game tells the audio thread. Whatever it points to must outlive the mixdown.
struct MixSettings {
    const Score* score = nullptr;
    float music_volume = 1;
    bool muffled = false;

    /// Rises with each tick heard. When it stands still, the rest of these fade away.
    unsigned ticks_heard = 0;
    float heat = 0;
    float music_gain = 1;
    std::array<const Clip*, hum_names.size()> hum_clips{};
    Hums hums{};
    const Clip* ambience = nullptr;
    float ambience_gain = 1;
};

/// The audio thread's work: it adds the music and the hums to the mixer's channels, and limits the sum.
class Mixdown {
public:
    /// From any thread.
    void post(const MixSettings& settings);
    /// `samples` holds left and right in turn.
    void finish(std::span<float> samples);

private:
    struct HumVoice {
        double position = 0;
        float speed = 1;
        Stereo gain;
    };

    void fill_block();
    void add_music();
    void add_ambience(const Clip& clip);
    void add_hum(HumVoice& voice, const Clip& clip, const Placing& placing);
    bool in_battle() const;

    std::mutex mutex_;
    MixSettings posted_;

    MixSettings settings_;
    Seconds since_tick_ = 1;
    const Score* playing_ = nullptr;
    ScorePlayer band_;
    float music_gain_ = 0;
    float muffling_ = 0;
    Smoother left_muffler_{500};
    Smoother right_muffler_{500};
    std::array<HumVoice, hum_names.size()> hum_voices_{};
    std::array<HumVoice, 2> ambience_voices_{}; ///< left and right
    StereoBlock block_{};
    std::size_t used_ = block_size;
    Limiter limiter_;
};

} // namespace ib::audio
