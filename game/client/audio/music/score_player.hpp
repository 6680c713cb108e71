#pragma once

#include "client/audio/music/score.hpp"
#include "client/audio/synth/filters.hpp"
#include "client/audio/synth/voice.hpp"

namespace ib::audio {

using StereoBlock = std::array<Stereo, block_size>;

/// Plays a score round and round. Notes and echoes ring on over the join, so the loop has no seam.
/// Once built it allocates nothing, so it is safe on the audio thread.
class ScorePlayer {
public:
    static constexpr std::size_t max_parts = 24;

    /// `score` must outlive the playing.
    void begin(const Score& score);
    /// Parts fade in and out as `heat`, from 0 to 1, passes the level at which they enter.
    StereoBlock next(float heat);

private:
    struct Slot {
        Voice voice;
        std::size_t part = 0;
        Stereo placing; ///< the part's level, and the pan
    };

    void move_faders(float heat);
    void play_due_notes();
    void play(const Note& note);
    Slot& free_slot();

    const Score* score_ = nullptr;
    int position_ = 0; ///< in samples
    int length_ = 0;
    std::size_t next_note_ = 0;
    std::array<float, max_parts> faders_{};
    std::vector<Slot> slots_ = std::vector<Slot>(64);
    Reverb reverb_{2};
    Echo echo_;
    Random random_;
};

} // namespace ib::audio
