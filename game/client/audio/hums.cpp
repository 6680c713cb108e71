#include "client/audio/hums.hpp"

namespace ib::audio {
namespace {

/// About 1 at the player's top speed.
float pace_of(const TankState& tank) {
    constexpr float full_speed = 5;
    return std::min(length(tank.velocity) / full_speed, 1.6F);
}

Placing nearest_enemy_engine(const Frame& frame, Listener listener) {
    constexpr float earshot = 10;
    Placing loudest{.gain = 0};
    for (const TankState& tank : frame.tanks) {
        const float nearness = 1 - distance(tank.position, frame.player().position) / earshot;
        const float gain = nearness * std::min(3 * pace_of(tank), 1.0F);
        if (tank.team == Team::enemy && gain > loudest.gain) {
            loudest = {gain, placing_at(tank.position, listener).pan, 0.8F + 0.6F * pace_of(tank)};
        }
    }
    return loudest;
}

Placing nearest_missile_motor(const Frame& frame, Listener listener) {
    Placing loudest{.gain = 0};
    for (const MissileState& missile : frame.missiles) {
        if (const Placing placing = placing_at(missile.position, listener); placing.gain > loudest.gain) {
            loudest = placing;
            // It strains in a turn, so that a bent shot can be heard to bend.
            loudest.speed = 0.9F + 0.35F * std::min(std::abs(missile.turn_rate) / 240, 1.0F);
        }
    }
    return loudest;
}

} // namespace

Hums hums_of(const Frame& frame, Listener listener) {
    const TankState& player = frame.player();
    const float running = player.health > 0 && frame.outcome == Outcome::running ? 1 : 0;
    const float pace = pace_of(player);
    const float pan = placing_at(player.position, listener).pan;
    return {Placing{running * (0.5F + 0.5F * pace), pan, 1 + 0.7F * pace},
            Placing{running * std::min(pace, 1.0F), pan, 0.6F + 0.5F * pace},
            Placing{player.boosting ? running : 0, pan, 0.6F + 0.3F * pace},
            nearest_enemy_engine(frame, listener), nearest_missile_motor(frame, listener)};
}

Placing placing_at(Vec2 point, Listener listener) {
    constexpr float widest_pan = 0.85F; // never in one ear alone
    const Vec2 offset = (point - listener.centre) / std::max(listener.width / 2, 1.0F);
    return {.gain = 1 / (1 + 0.9F * length_squared(offset)),
            .pan = widest_pan * std::clamp(offset.x, -1.0F, 1.0F),
            .remoteness = std::clamp((length(offset) - 0.4F) / 1.6F, 0.0F, 1.0F)};
}

} // namespace ib::audio
