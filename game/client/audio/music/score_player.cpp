#include "client/audio/music/score_player.hpp"

namespace ib::audio {

void ScorePlayer::begin(const Score& score) {
    score_ = &score;
    position_ = 0;
    length_ = score.length();
    next_note_ = 0;
    for (std::size_t index = 0; index < score.parts.size(); ++index) {
        faders_[index] = score.parts[index].enters > 0 ? 0 : 1;
    }
    for (Slot& slot : slots_) {
        slot.voice.stop();
    }
    reverb_.reset(score.hall);
    echo_.reset(0.75F * score.beat());
}

StereoBlock ScorePlayer::next(float heat) {
    move_faders(heat);
    play_due_notes();

    StereoBlock mix{};
    Block to_reverb{};
    Block to_echo{};
    for (Slot& slot : slots_) {
        if (!slot.voice.sounding()) {
            continue;
        }
        const Part& part = score_->parts[slot.part];
        const Stereo gain = slot.placing * faders_[slot.part];
        const float middle = (gain.left + gain.right) / 2;
        const float reverb = middle * part.reverb;
        const float echo = middle * part.echo;
        const Block block = slot.voice.next();
        for (int index = 0; index < block_size; ++index) {
            mix[index] += gain * block[index];
            to_reverb[index] += reverb * block[index];
            to_echo[index] += echo * block[index];
        }
    }
    for (int index = 0; index < block_size; ++index) {
        mix[index] += reverb_.pass(to_reverb[index]);
        mix[index] += echo_.pass(to_echo[index]);
    }
    return mix;
}

void ScorePlayer::move_faders(float heat) {
    constexpr float rise = block_seconds / 0.8F;
    constexpr float fall = block_seconds / 3;
    for (std::size_t index = 0; index < score_->parts.size(); ++index) {
        const bool wanted = heat >= score_->parts[index].enters;
        faders_[index] = std::clamp(faders_[index] + (wanted ? rise : -fall), 0.0F, 1.0F);
    }
}

void ScorePlayer::play_due_notes() {
    const std::vector<Note>& notes = score_->notes;
    position_ += block_size;
    for (; next_note_ < notes.size() && notes[next_note_].start < position_; ++next_note_) {
        play(notes[next_note_]);
    }
    if (position_ >= length_) {
        position_ -= length_;
        next_note_ = 0;
    }
}

void ScorePlayer::play(const Note& note) {
    if (faders_[note.part] == 0) {
        return;
    }
    const Part& part = score_->parts[note.part];
    // A harder stroke is brighter too, and no two are quite the same.
    const float force = note.force * random_.between(0.92F, 1.08F);
    for (const Layer& layer : part.instrument) {
        Slot& slot = free_slot();
        slot.part = note.part;
        slot.placing = panned(std::clamp(part.pan + layer.pan, -1.0F, 1.0F)) * gain_of(part.level);
        slot.voice.start(layer, {.pitch = frequency_of(note.key),
                                 .length = note.length,
                                 .force = force,
                                 .colour = layer.hz > 0 ? 1 : 0.7F + 0.4F * force,
                                 .seed = random_.next()});
    }
}

ScorePlayer::Slot& ScorePlayer::free_slot() {
    return *std::ranges::min_element(
        slots_, {}, [](const Slot& slot) { return slot.voice.sounding() ? slot.voice.level() : -1; });
}

} // namespace ib::audio
