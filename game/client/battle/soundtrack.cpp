#include "client/battle/soundtrack.hpp"

#include <algorithm>

namespace ib::client {

Soundtrack::Soundtrack(const view::Looks& looks, const Scene& scene)
    : look_(looks.of(scene)), pieces_(looks.music) {}

void Soundtrack::follow(const Frame& frame, audio::Soundscape& sound) {
    boss_met_ = boss_met_ || std::ranges::any_of(frame.tanks, &TankState::phases_left);
    cued_ = std::ranges::count(pieces_, frame.music) > 0 ? frame.music : "";
    sound.set_surroundings({look_.ambience, look_.sounds});
    sound.choose_music(music());
}

const std::string& Soundtrack::music() const {
    if (!cued_.empty()) {
        return cued_;
    }
    return boss_met_ ? look_.boss_music : look_.music;
}

} // namespace ib::client
