#include "audio/soundscape.hpp"

namespace ib::audio {

class Soundscape::Stage {};

Soundscape::Soundscape(const std::filesystem::path& /*data_folder*/) {}
Soundscape::~Soundscape() = default;

void Soundscape::hear(const Frame& /*frame*/, Listener /*listener*/) {}
void Soundscape::set_paused(bool /*paused*/) {}
void Soundscape::leave_battle() {}
void Soundscape::play(std::string_view /*name*/) {}
void Soundscape::choose_music(std::string_view /*name*/) {}
void Soundscape::set_volumes(Volumes /*volumes*/) {}

} // namespace ib::audio
