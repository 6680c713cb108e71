#include "client/audio/stage.hpp"

#include <cstdio>

namespace ib::audio {
namespace {

void report(const Diagnostics& diagnostics) {
    std::fputs(diagnostics.text().c_str(), stderr);
}

void report_unplayable(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    diagnostics.warning(file.string(), "cannot be played (" + platform::SoundDevice::last_error() +
                                           "); save it again as WAV or Ogg Vorbis");
    report(diagnostics);
}

/// Squared, so that the steps of a slider sound about equal.
float gain_at(float slider) {
    return slider > 0 ? std::min(slider * slider, 1.0F) : 0;
}

} // namespace

std::unique_ptr<Stage> Stage::open(const std::filesystem::path& data_folder, const Mod& mod) {
    std::unique_ptr<Stage> stage(new Stage(data_folder, mod));
    if (!stage->device_) {
        return nullptr;
    }
    stage->load();
    return stage;
}

Stage::Stage(std::filesystem::path data_folder, Mod mod)
    : data_folder_(std::move(data_folder)), mod_(std::move(mod)),
      device_(platform::SoundDevice::open(sample_rate, Channels::count,
                                          [this](std::span<float> samples) { mixdown_.finish(samples); })) {}

Stage::~Stage() {
    if (bank_) {
        bank_->stop(); // its thread decodes recordings through the device
    }
}

void Stage::load() {
    Diagnostics diagnostics;
    repertoire_ = read_repertoire(data_folder_, diagnostics, mod_);
    report(diagnostics);
    bank_.emplace(repertoire_.effects, [this](const Effect& effect) { return recording_for(effect); });
    channels_.emplace(*device_);
    direct();
}

std::optional<std::vector<float>> Stage::recording_for(const Effect& effect) const {
    const auto file = recording_of(effect.name, data_folder_ / "sounds", mod_);
    auto samples = file ? device_->decode(*file) : std::nullopt;
    if (file && !samples) {
        report_unplayable(*file);
    }
    return samples;
}

void Stage::hear(const Frame& frame, Listener listener) {
    if (!ear_) {
        ear_.emplace(repertoire_.effects);
    }
    for (const Cue& cue : ear_->hear(frame, listener)) {
        start(cue, true);
    }
    channels_->make_way_for_warnings();

    direction_.hums = hums_of(frame, listener);
    for (std::size_t index = 0; index < hum_names.size(); ++index) {
        const Effect* effect = effect_named(repertoire_.effects, hum_names[index]);
        if (effect && !direction_.hum_clips[index]) {
            direction_.hum_clips[index] = bank_->next_take(*effect);
        }
        direction_.hums[index].gain *= effects_volume_;
    }
    mood_.follow(frame);
    ++direction_.pulse;
    direct();
}

void Stage::set_paused(bool paused) {
    channels_->set_battle_paused(paused);
    direction_.muffled = paused;
    if (paused) {
        direction_.hums.fill({.gain = 0});
    }
    direct();
}

void Stage::leave_battle() {
    channels_->end_battle();
    ear_.reset();
    mood_ = {};
    direction_.hums.fill({.gain = 0});
    direction_.muffled = false;
    direct();
}

void Stage::play(std::string_view name) {
    if (const Effect* effect = effect_named(repertoire_.effects, name)) {
        start({effect, {.speed = ratio_of(random_.spread(effect->variety))}}, false);
    }
}

void Stage::choose_music(std::string_view name) {
    if (name == music_) {
        return;
    }
    music_ = name;
    device_->stop_stream();
    const auto score = repertoire_.scores.find(name);
    direction_.score = score != repertoire_.scores.end() ? &score->second : nullptr;
    if (const auto file = recording_of(name, data_folder_ / "music", mod_)) {
        if (device_->start_stream(*file)) {
            direction_.score = nullptr;
        } else {
            report_unplayable(*file);
        }
    }
    direct();
}

void Stage::set_volumes(Volumes volumes) {
    effects_volume_ = gain_at(volumes.master) * gain_at(volumes.effects);
    direction_.music_volume = gain_at(volumes.master) * gain_at(volumes.music);
    direct();
}

void Stage::start(const Cue& cue, bool in_battle) {
    const Clip* clip = bank_->next_take(*cue.effect);
    if (clip && effects_volume_ > 0) {
        Placing placing = cue.placing;
        placing.gain *= effects_volume_;
        channels_->play(*clip, placing, cue.effect->priority, in_battle);
    }
}

void Stage::direct() {
    constexpr float recorded_music_gain = 0.4F; // records are mastered far louder than the scores play
    direction_.heat = mood_.heat();
    direction_.music_gain = mood_.music_gain();
    mixdown_.direct(direction_);
    device_->set_stream_gain(recorded_music_gain * direction_.music_volume * (direction_.muffled ? 0.4F : 1));
}

} // namespace ib::audio
