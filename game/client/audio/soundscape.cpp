#include "client/audio/soundscape.hpp"

#include "client/audio/effects/channels.hpp"
#include "client/audio/effects/sound_bank.hpp"
#include "client/audio/mixdown.hpp"
#include "client/audio/sound_data.hpp"
#include "client/platform/sound/decoding.hpp"
#include "client/platform/sound/sound_device.hpp"
#include "client/platform/sound/sound_tape.hpp"

#include <iostream>
#include <utility>

namespace ib::audio {
namespace {

void report(const Diagnostics& diagnostics) {
    std::cerr << diagnostics.text();
}

void report_unplayable(const std::string& file) {
    Diagnostics diagnostics;
    diagnostics.warning(file, "cannot be played (" + platform::last_sound_error() +
                                  "); save it again as WAV or Ogg Vorbis");
    report(diagnostics);
}

/// Squared, so that the steps of a slider sound about equal.
float gain_at(float slider) {
    return slider > 0 ? std::min(slider * slider, 1.0F) : 0;
}

} // namespace

/// The device, and all that plays on it.
struct Soundscape::Output {
    // The device comes after all that the audio thread reads, so that it stops first.
    std::filesystem::path data_folder;
    Mod mod;
    SoundData sound_data;
    std::optional<SoundBank> bank;
    Mixdown mixdown;
    std::unique_ptr<platform::SoundDevice> speakers;
    platform::SoundOutput* device = nullptr; ///< those, or a tape
    std::optional<Channels> channels;

    std::optional<CueChooser> chooser; ///< during a battle
    const Effect* ambience = nullptr;
    MusicMood mood;
    MixSettings settings;
    float effects_volume = 1;
    Random random;

    ~Output() {
        if (bank) {
            bank->stop(); // it decodes recordings through the device
        }
    }

    std::optional<Recording> find_recording(std::string_view name, std::string_view folder) const {
        Diagnostics diagnostics;
        auto recording = recording_of(name, data_folder / folder, diagnostics, mod);
        report(diagnostics);
        return recording;
    }

    std::optional<std::vector<float>> recording_for(const Effect& effect) const {
        const auto file = find_recording(effect.name, "sounds");
        auto samples = file ? platform::decode_sound(file->bytes, sample_rate) : std::nullopt;
        if (file && !samples) {
            report_unplayable(file->path);
        }
        return samples;
    }

    void start(Cue cue, bool in_battle) {
        const Clip* clip = bank->next_take(*cue.effect);
        if (clip && effects_volume > 0) {
            cue.placing.gain *= effects_volume;
            channels->play(*clip, cue.placing, cue.effect->priority, in_battle);
        }
    }

    void set_hums(const Hums& hums) {
        settings.hums = hums;
        for (std::size_t index = 0; index < hum_names.size(); ++index) {
            const Effect* effect = effect_named(sound_data.effects, hum_names[index]);
            if (effect && !settings.hum_clips[index]) {
                settings.hum_clips[index] = bank->next_take(*effect);
            }
            settings.hums[index].gain *= effects_volume;
        }
    }

    void set_ambience(std::string_view name) {
        const Effect* effect = effect_named(sound_data.effects, name);
        if (std::exchange(ambience, effect) != effect || !settings.ambience) {
            settings.ambience = effect ? bank->next_take(*effect) : nullptr;
        }
        settings.ambience_gain = effects_volume;
    }

    void start_music(std::string_view name) {
        device->stop_stream();
        const auto score = sound_data.scores.find(name);
        settings.score = score != sound_data.scores.end() ? &score->second : nullptr;
        if (auto file = find_recording(name, "music")) {
            if (device->start_stream(std::move(file->bytes))) {
                settings.score = nullptr;
            } else {
                report_unplayable(file->path);
            }
        }
        post_settings();
    }

    void post_settings() {
        constexpr float recorded_music_gain = 0.4F; // records are mastered far louder than the scores play
        settings.heat = mood.heat();
        settings.music_gain = mood.music_gain();
        mixdown.post(settings);
        device->set_stream_gain(recorded_music_gain * settings.music_volume * (settings.muffled ? 0.4F : 1));
    }
};

Soundscape::Soundscape(const std::filesystem::path& data_folder) {
    open(data_folder, {});
}

Soundscape::Soundscape(const std::filesystem::path& data_folder, const Mod& mod, platform::SoundTape& tape) {
    open(data_folder, mod, &tape);
}

Soundscape::~Soundscape() = default;

void Soundscape::open(const std::filesystem::path& data_folder, const Mod& mod, platform::SoundTape* tape) {
    output_ = std::make_unique<Output>();
    Output& output = *output_;
    const auto finish = [&output](std::span<float> samples) { output.mixdown.finish(samples); };
    if (tape != nullptr) {
        tape->open(sample_rate, Channels::count, finish);
        output.device = tape;
    } else {
        output.speakers = platform::SoundDevice::open(sample_rate, Channels::count, finish);
        output.device = output.speakers.get();
    }
    if (output.device == nullptr) {
        output_.reset();
        return;
    }
    Diagnostics diagnostics;
    output.data_folder = data_folder;
    output.mod = mod;
    output.sound_data = read_sound_data(data_folder, diagnostics, mod);
    report(diagnostics);
    output.bank.emplace(output.sound_data.effects,
                        [&output](const Effect& effect) { return output.recording_for(effect); });
    output.channels.emplace(*output.device);
    set_volumes(volumes_);
}

void Soundscape::reload(const std::filesystem::path& data_folder, const Mod& mod) {
    if (output_) {
        output_.reset(); // there is only one device
        open(data_folder, mod);
        choose_music(std::exchange(music_, ""));
    }
}

void Soundscape::hear(const Frame& frame, Listener listener) {
    if (!output_ || frame.tanks.empty()) {
        return;
    }
    Output& output = *output_;
    if (!output.chooser) {
        output.chooser.emplace(output.sound_data.effects);
    }
    for (Cue cue : output.chooser->hear(frame, listener)) {
        if (const auto swap = surroundings_.swaps.find(cue.effect->name); swap != surroundings_.swaps.end()) {
            cue.effect = effect_named(output.sound_data.effects, swap->second);
        }
        if (cue.effect != nullptr) {
            output.start(cue, true);
        }
    }
    output.channels->make_way_for_warnings();
    output.set_hums(hums_of(frame, listener));
    output.set_ambience(surroundings_.ambience);
    output.mood.follow(frame, listener);
    ++output.settings.ticks_heard;
    output.post_settings();
}

void Soundscape::set_surroundings(Surroundings surroundings) {
    surroundings_ = std::move(surroundings);
}

void Soundscape::set_paused(bool paused) {
    if (!output_) {
        return;
    }
    output_->channels->set_battle_paused(paused);
    output_->settings.muffled = paused;
    if (paused) {
        output_->settings.hums.fill({.gain = 0});
    }
    output_->post_settings();
}

void Soundscape::leave_battle() {
    surroundings_ = {};
    if (!output_) {
        return;
    }
    output_->channels->end_battle();
    output_->chooser.reset();
    output_->mood = {};
    output_->settings.hums.fill({.gain = 0});
    output_->settings.muffled = false;
    output_->post_settings();
}

void Soundscape::play(std::string_view name) {
    if (const Effect* effect = output_ ? effect_named(output_->sound_data.effects, name) : nullptr) {
        output_->start({effect, {.speed = ratio_of(output_->random.spread(effect->variety))}}, false);
    }
}

void Soundscape::choose_music(std::string_view name) {
    if (output_ && name != music_) {
        music_ = name;
        output_->start_music(name);
    }
}

void Soundscape::set_volumes(Volumes volumes) {
    volumes_ = volumes;
    if (output_) {
        output_->effects_volume = gain_at(volumes.master) * gain_at(volumes.effects);
        output_->settings.music_volume = gain_at(volumes.master) * gain_at(volumes.music);
        output_->post_settings();
    }
}

bool Soundscape::ready() const {
    return !output_ || output_->bank->complete();
}

} // namespace ib::audio
