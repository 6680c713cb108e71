#include "client/audio/soundscape.hpp"

#include "client/audio/stage.hpp"

namespace ib::audio {

Soundscape::Soundscape(const std::filesystem::path& data_folder) : stage_(Stage::open(data_folder, {})) {}
Soundscape::~Soundscape() = default;

void Soundscape::reload(const std::filesystem::path& data_folder, const Mod& mod) {
    if (stage_) {
        stage_.reset(); // there is only one device
        stage_ = Stage::open(data_folder, mod);
        set_volumes(volumes_);
        choose_music(std::string(music_));
    }
}

void Soundscape::hear(const Frame& frame, Listener listener) {
    if (stage_ && !frame.tanks.empty()) {
        stage_->hear(frame, listener);
    }
}

void Soundscape::set_paused(bool paused) {
    if (stage_) {
        stage_->set_paused(paused);
    }
}

void Soundscape::leave_battle() {
    if (stage_) {
        stage_->leave_battle();
    }
}

void Soundscape::play(std::string_view name) {
    if (stage_) {
        stage_->play(name);
    }
}

void Soundscape::choose_music(std::string_view name) {
    music_ = name;
    if (stage_) {
        stage_->choose_music(name);
    }
}

void Soundscape::set_volumes(Volumes volumes) {
    volumes_ = volumes;
    if (stage_) {
        stage_->set_volumes(volumes);
    }
}

bool Soundscape::ready() const {
    return !stage_ || stage_->ready();
}

} // namespace ib::audio
