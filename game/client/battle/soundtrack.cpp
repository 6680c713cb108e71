#include "client/battle/soundtrack.hpp"

#include <algorithm>

namespace ib::client {

Soundtrack::Soundtrack(const view::Looks& looks, const Scene& scene) : look_(looks.of(scene)) {}

void Soundtrack::follow(const Frame& frame, audio::Soundscape& sound) {
    boss_met_ = boss_met_ || std::ranges::any_of(frame.tanks, &TankState::phases_left);
    sound.set_surroundings({look_.ambience, look_.sounds});
    sound.choose_music(music());
}

const std::string& Soundtrack::music() const {
    return boss_met_ ? look_.boss_music : look_.music;
}

} // namespace ib::client
