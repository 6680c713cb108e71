#include "client/audio/soundscape.hpp"
#include "client/audio/synth/filters.hpp"
#include "client/platform/sound/sound_device.hpp"
#include "listening.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <thread>

namespace ib::audio {
namespace {

/// A second of a 441 Hz square wave, as an 8-bit mono WAV file at 22,050 Hz.
std::string square_wave_file() {
    using namespace std::string_literals;
    std::string bytes =
        "RIFF\x46\x56\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x22\x56\0\0\1\0\x08\0data\x22\x56\0\0"s;
    for (int index = 0; index < 22'050; ++index) {
        bytes += index % 50 < 25 ? '\x40' : '\xc0';
    }
    return bytes;
}

/// The real mixer, writing to a file through SDL's disk driver. Time is told by the file's length.
class RealMixer : public testing::Test {
protected:
    struct Heard {
        std::vector<float> left;
        std::vector<float> right;
    };

    RealMixer() {
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", output_.c_str(), 1);
        setenv("SDL_DISKAUDIODELAY", "2", 1);
    }

    void open(const std::filesystem::path& data = test::source_folder() / "data") {
        sound_.emplace(data);
        while (!sound_->ready()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    /// What is heard from now until `time` after the first call of `meanwhile`, which is called again and
    /// again.
    Heard record(Seconds time, const std::function<void()>& meanwhile = [] {}) {
        const std::uintmax_t first = recorded();
        meanwhile();
        const std::uintmax_t last = recorded() + to_samples(time);
        while (recorded() < last) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            meanwhile();
        }
        std::ifstream file(output_, std::ios::binary);
        file.seekg(static_cast<std::streamoff>(first * sizeof(Stereo)));
        Heard recording;
        for (Stereo sample; recording.left.size() < last - first;) {
            file.read(reinterpret_cast<char*>(&sample), sizeof sample);
            recording.left.push_back(sample.left);
            recording.right.push_back(sample.right);
        }
        return recording;
    }

    /// What is heard from just before `act`, until `time` after it.
    Heard record_once(Seconds time, const std::function<void()>& act) {
        return record(time, [&, done = false]() mutable {
            if (!std::exchange(done, true)) {
                act();
            }
        });
    }

    std::uintmax_t recorded() const { return std::filesystem::file_size(output_) / sizeof(Stereo); }

    test::ScratchFolder scratch_;
    std::filesystem::path output_ = scratch_.path() / "output.raw";
    std::optional<Soundscape> sound_;
};

TEST_F(RealMixer, TheBusiestBattleDoesNotClip) {
    open();
    sound_->choose_music("boss");
    Frame frame = quiet_frame();
    add_threat(frame, {2, 0});
    for (const std::string_view kind : names_of(EventKind{})) {
        for (const Team team : {Team::friendly, Team::enemy}) {
            frame.events.push_back({.kind = *from_name<EventKind>(kind), .team = team, .size = 2});
        }
    }
    const Heard heard = record(3, [&] { sound_->hear(frame, {}); });
    EXPECT_GT(peak_of(heard.left), 0.5F);
    EXPECT_LT(std::max(peak_of(heard.left), peak_of(heard.right)), Limiter::ceiling + 0.001F);
}

TEST_F(RealMixer, TheFinisherGetsASumThatHasNotBeenClipped) {
    std::atomic<float> peak = 0;
    const auto device =
        platform::SoundDevice::open(48'000, 4, [&](std::span<float> sum) { peak = sum.back(); });
    for (int channel = 0; channel < 4; ++channel) {
        device->play(channel, std::vector(2'000'000, 0.75F));
    }
    device->set_gain(0, 0.5F);
    record(0.3F);
    EXPECT_FLOAT_EQ(peak, 3.5F * 0.75F);
}

TEST_F(RealMixer, ABlastOnTheLeftIsLouderOnTheLeft) {
    open();
    Frame frame = quiet_frame();
    frame.events.push_back({.kind = EventKind::explosion, .at = {-14, 0}, .size = 2});
    const Heard heard = record_once(0.5F, [&] { sound_->hear(frame, {}); });
    EXPECT_GT(rms_of(heard.left), rms_of(heard.right) + 5);
}

TEST_F(RealMixer, AWorldLiesUnderTheBattleAndHasItsOwnSounds) {
    open();
    Frame frame = quiet_frame();
    frame.tanks.front().health = 0; // so that its engine is still
    const auto loudness = [&] { return rms_of(record(0.5F, [&] { sound_->hear(frame, {}); }).left); };
    EXPECT_LT(loudness(), -80);
    sound_->set_surroundings({.ambience = "furnaces"});
    EXPECT_NEAR(loudness(), -45, 8);

    sound_->leave_battle();
    sound_->set_surroundings({.swaps = {{"steel_hit", "none"}}});
    frame.events.push_back({.kind = EventKind::wall_hit, .name = "steel"});
    record(1);
    EXPECT_LT(loudness(), -80);
    sound_->set_surroundings({.swaps = {{"steel_hit", "container_hit"}}});
    EXPECT_GT(loudness(), -40);
}

TEST_F(RealMixer, PausingSilencesTheBattleButNotTheMenu) {
    open();
    Frame frame = quiet_frame();
    frame.events.push_back({.kind = EventKind::tank_destroyed, .size = 2});
    sound_->hear(frame, {});
    sound_->set_paused(true);
    record(1.2F);
    EXPECT_LT(peak_of(record(0.2F).left), 0.0001F);
    EXPECT_GT(peak_of(record_once(0.3F, [&] { sound_->play("confirm"); }).left), 0.05F);
}

TEST_F(RealMixer, EachVolumeSilencesItsOwnShare) {
    open();
    sound_->set_volumes({.effects = 0});
    EXPECT_LT(peak_of(record(0.3F, [&] { sound_->play("confirm"); }).left), 0.0001F);
    EXPECT_GT(peak_of(record_once(0.5F, [&] { sound_->choose_music("title"); }).left), 0.05F);
    for (const Volumes volumes : {Volumes{.music = 0}, Volumes{.master = 0}}) {
        sound_->set_volumes(volumes);
        record(1.2F);
        EXPECT_LT(peak_of(record(0.2F).left), 0.0001F);
    }
}

TEST_F(RealMixer, RecordingsReplaceEffectsAndMusicUnlessTheyAreBroken) {
    scratch_.write("sounds/all.toml", "[move]\nlayers = [{ hz = 3000 }]\n[back]\nlayers = [{ hz = 3000 }]");
    scratch_.write("sounds/Move.WAV", square_wave_file());
    scratch_.write("sounds/back.ogg", "not a sound");
    scratch_.write("music/instruments.toml", "");
    scratch_.write("music/title.wav", square_wave_file());
    open(scratch_.path());

    const Heard broken = record_once(0.5F, [&] { sound_->play("back"); });
    EXPECT_GT(strength_at(broken.left, 3000), 10 * strength_at(broken.left, 441));
    const Heard effect = record_once(1.2F, [&] { sound_->play("move"); });
    EXPECT_GT(strength_at(effect.left, 441), 10 * strength_at(effect.left, 3000));
    sound_->choose_music("title");
    record(1.2F);
    EXPECT_GT(strength_at(record(0.3F).left, 441), 0.1F);
}

TEST_F(RealMixer, WithNoDeviceEverythingCanStillBeCalled) {
    setenv("SDL_AUDIODRIVER", "absent", 1);
    open();
    sound_->set_volumes({});
    sound_->choose_music("title");
    sound_->play("confirm");
    sound_->hear(quiet_frame(), {});
    sound_->set_paused(true);
    sound_->leave_battle();
    EXPECT_FALSE(std::filesystem::exists(output_));
}

} // namespace
} // namespace ib::audio
