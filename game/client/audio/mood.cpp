#include "client/audio/mood.hpp"

namespace ib::audio {
namespace {

float danger_in(const Frame& frame) {
    float danger = 0;
    for (const TankState& tank : frame.tanks) {
        if (tank.team == Team::enemy && tank.tactic != Tactic::patrol) {
            danger += tank.phases_left > 0 ? 0.45F : 0.18F;
        }
    }
    if (danger > 0) {
        const bool failing = frame.player().health * 2 < frame.player().max_health;
        danger += failing ? 0.4F : 0.15F;
    }
    const std::size_t in_flight = frame.shells.size() + frame.lobs.size() +
                                  2 * (frame.missiles.size() + frame.cockpits.front().threats.size());
    return std::min(danger + std::min(0.12F * static_cast<float>(in_flight), 0.36F), 1.0F);
}

} // namespace

void Mood::follow(const Frame& frame) {
    constexpr float rise = tick_seconds / 1.5F;
    constexpr float fall = tick_seconds / 16;
    constexpr Ticks fanfare = to_ticks(2.2F);
    const bool running = frame.outcome == Outcome::running;
    heat_ += std::clamp((running ? danger_in(frame) : 0) - heat_, -fall, rise);
    since_end_ = running ? 0 : since_end_ + 1;
    if (running) {
        music_gain_ = frame.cockpits.front().threats.empty() ? 1 : 0.6F;
    } else {
        music_gain_ = since_end_ < fanfare ? 0.1F : 1;
    }
}

} // namespace ib::audio
