#include "client/clips/clip_sound.hpp"

#include "records/replay/verify.hpp"

#include <thread>

namespace ib::client {
namespace {

/// So much is played unheard first, so that the music has warmed and the last shots still ring.
constexpr Ticks unheard_before_clip = 3 * ticks_per_second;
constexpr int samples_in_a_tick = audio::sample_rate / ticks_per_second;
static_assert(samples_in_a_tick * ticks_per_second == audio::sample_rate,
              "or it would drift from the picture");

// In samples. The first is only against a click.
constexpr float clip_fade_in = 0.005F * audio::sample_rate;
constexpr float clip_fade_out = 0.12F * audio::sample_rate;

} // namespace

ClipSound::ClipSound(const Storyboard& board)
    : board_(board), length_(length_of(board.takes)), sound_(board.kit.data_folder, board.kit.mod, tape_) {
    open_take();
}

void ClipSound::open_take() {
    const Take& take = board_.takes[take_];
    reader_.emplace(take);
    soundtrack_ = Soundtrack(board_.kit.looks, replay::dressed_scene(board_.replay, *take.battle));
    sound_.leave_battle();
    tick_ = std::max(take.first - unheard_before_clip, 0);
}

void ClipSound::hear_tick() {
    const Frame& frame = reader_->at(tick_);
    const platform::Transform camera =
        board_.cameras[take_].at(static_cast<float>(std::max(tick_ - board_.takes[take_].first, 0)));
    soundtrack_.follow(frame, sound_);
    sound_.hear(frame, {camera.from_pixels(board_.pixels / 2), board_.pixels.x / camera.scale,
                        board_.kit.options.bots});
}

std::vector<float> ClipSound::step() {
    if (!sound_.ready()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(4));
        return {};
    }
    if (const Take& take = board_.takes[take_]; tick_ == take.first + take.length) {
        ++take_;
        open_take();
    }
    hear_tick();
    std::vector<float> samples = tape_.take(samples_in_a_tick);
    if (tick_++ < board_.takes[take_].first) {
        return {};
    }
    for (int index = 0; index < std::ssize(samples); ++index) {
        const int before = mixed_ * samples_in_a_tick + index / 2;
        const int after = length_ * samples_in_a_tick - before;
        samples[index] *= std::min(
            {1.0F, static_cast<float>(before) / clip_fade_in, static_cast<float>(after) / clip_fade_out});
    }
    ++mixed_;
    return samples;
}

} // namespace ib::client
