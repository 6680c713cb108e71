#pragma once

#include "client/audio/ear.hpp"
#include "client/audio/effects/channels.hpp"
#include "client/audio/effects/sound_bank.hpp"
#include "client/audio/mixdown.hpp"
#include "client/audio/mood.hpp"
#include "client/audio/repertoire.hpp"
#include "client/audio/volumes.hpp"
#include "client/platform/sound/sound_device.hpp"

namespace ib::audio {

/// A `Soundscape` that has a device to play on. See there for what each call does.
class Stage {
public:
    /// Null if there is no device.
    static std::unique_ptr<Stage> open(const std::filesystem::path& data_folder, const Mod& mod);
    ~Stage();

    void hear(const Frame& frame, Listener listener);
    void set_paused(bool paused);
    void leave_battle();
    void play(std::string_view name);
    void choose_music(std::string_view name);
    void set_volumes(Volumes volumes);
    bool ready() const { return bank_->complete(); }

private:
    Stage(std::filesystem::path data_folder, Mod mod);

    void load();
    std::optional<std::vector<float>> recording_for(const Effect& effect) const;
    void start(const Cue& cue, bool in_battle);
    void direct();

    // The device comes after all that the audio thread reads, so that it stops first.
    std::filesystem::path data_folder_;
    Mod mod_;
    Repertoire repertoire_;
    std::optional<SoundBank> bank_;
    Mixdown mixdown_;
    std::unique_ptr<platform::SoundDevice> device_;
    std::optional<Channels> channels_;

    std::optional<Ear> ear_; ///< during a battle
    Mood mood_;
    Direction direction_;
    std::string music_;
    float effects_volume_ = 1;
    Random random_;
};

} // namespace ib::audio
