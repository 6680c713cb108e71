#include "client/audio/mixdown.hpp"

namespace ib::audio {
namespace {

/// One block's step of a glide that goes two thirds of the way in `time`.
void glide(float& value, float target, Seconds time) {
    value = std::abs(target - value) < 1e-4F ? target : mix(value, target, block_seconds / time);
}

} // namespace

void Mixdown::post(const MixSettings& settings) {
    const std::scoped_lock lock(mutex_);
    posted_ = settings;
}

void Mixdown::finish(std::span<float> samples) {
    // The audio thread never waits: if the game is posting just now, the last settings will do.
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
        if (posted_.ticks_heard != settings_.ticks_heard) {
            since_tick_ = 0;
        }
        settings_ = posted_;
    }
    for (std::size_t index = 0; index + 1 < samples.size(); index += 2) {
        if (used_ == block_.size()) {
            fill_block();
            used_ = 0;
        }
        Stereo sample{samples[index], samples[index + 1]};
        sample = limiter_.pass(sample += block_[used_++]);
        samples[index] = sample.left;
        samples[index + 1] = sample.right;
    }
}

void Mixdown::fill_block() {
    since_tick_ += block_seconds;
    block_ = {};
    add_music();
    for (std::size_t index = 0; index < hum_voices_.size(); ++index) {
        if (const Clip* clip = settings_.hum_clips[index]) {
            add_hum(hum_voices_[index], *clip, settings_.hums[index]);
        }
    }
    if (settings_.ambience != nullptr) {
        add_ambience(*settings_.ambience);
    }
}

void Mixdown::add_music() {
    constexpr float faded = 0.003F;
    if (playing_ != settings_.score && music_gain_ < faded) {
        playing_ = settings_.score;
        music_gain_ = playing_ ? settings_.music_volume : 0;
        if (playing_) {
            band_.begin(*playing_);
        }
    }
    const float wanted = settings_.music_volume * (in_battle() ? settings_.music_gain : 1);
    glide(music_gain_, playing_ && playing_ == settings_.score ? wanted : 0, 0.1F);
    glide(muffling_, settings_.muffled ? 1 : 0, 0.08F);
    if (!playing_ || music_gain_ == 0) {
        return;
    }
    block_ = band_.next(settings_.heat);
    for (Stereo& sample : block_) {
        sample = Stereo{mix(sample.left, 0.7F * left_muffler_.pass(sample.left), muffling_),
                        mix(sample.right, 0.7F * right_muffler_.pass(sample.right), muffling_)} *
                 music_gain_;
    }
}

/// Each ear hears the loop at a speed of its own, so that it is all round and never comes back the same.
void Mixdown::add_ambience(const Clip& clip) {
    const float gain = settings_.muffled ? 0 : 0.7F * settings_.ambience_gain;
    add_hum(ambience_voices_[0], clip, {.gain = gain, .pan = -0.8F});
    add_hum(ambience_voices_[1], clip, {.gain = gain, .pan = 0.8F, .speed = 0.84F});
}

void Mixdown::add_hum(HumVoice& voice, const Clip& clip, const Placing& placing) {
    const Stereo wanted = panned(placing.pan) * (in_battle() ? placing.gain : 0);
    glide(voice.gain.left, wanted.left, 0.06F);
    glide(voice.gain.right, wanted.right, 0.06F);
    glide(voice.speed, placing.speed, 0.16F); // slower than the tank, as an engine takes time to rev
    if (voice.gain.left + voice.gain.right == 0) {
        return;
    }
    const auto length = static_cast<double>(clip.size());
    for (Stereo& sample : block_) {
        voice.position += voice.speed;
        while (voice.position >= length) {
            voice.position -= length;
        }
        sample += voice.gain * clip.at(voice.position);
    }
}

bool Mixdown::in_battle() const {
    return since_tick_ < 0.3F;
}

} // namespace ib::audio
