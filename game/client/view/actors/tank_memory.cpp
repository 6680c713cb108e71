#include "client/view/actors/tank_memory.hpp"

namespace ib::view {
namespace {

/// `way` is -1 for above the tank, and 1 for below. The room is larger once it `was` taken, against flicker.
bool has_player_beside(const Frame& frame, const TankState& tank, float way, bool was) {
    const Rect room =
        Rect::around(tank.position + Vec2{0, 1.35F * way}, {1.7F, 1.7F}).inset(was ? -0.25F : 0);
    return std::ranges::any_of(frame.players(), [&](const TankState& other) {
        return other.health > 0 && room.contains(other.position);
    });
}

} // namespace

void TankMemory::advance(const Frame& frame, Moment now) {
    constexpr float links_per_tile = 10;
    // Any faster and the links would seem to run backwards.
    constexpr float most_links_per_tick = 0.3F;
    constexpr Seconds health_lingers = 0.35F;

    for (const TankState& tank : frame.tanks) {
        TankPast& past = pasts_[tank.id];
        past.last_seen = now;
        past.power = 1;
        if (past.mark != tank.mark) {
            past.mark = tank.mark;
            past.mark_changed = now;
        }
        const auto health = static_cast<float>(tank.health);
        const bool lingering = now - past.hit < health_lingers;
        past.trailing_health =
            std::max(health, lingering ? past.trailing_health : mix(past.trailing_health, health, 0.07F));
        const float links = dot(tank.velocity, direction(tank.hull)) * tick_seconds * links_per_tile;
        past.tread_travel =
            fraction_of(past.tread_travel + std::clamp(links, -most_links_per_tick, most_links_per_tick));
    }
    for (const TankState& tank : frame.players()) {
        TankPast& past = pasts_[tank.id];
        past.crowded_above = has_player_beside(frame, tank, -1, past.crowded_above);
        past.crowded_below = has_player_beside(frame, tank, 1, past.crowded_below);
    }
    for (const PropState& prop : frame.props) {
        if (!prop.wreck_of.empty()) {
            pasts_.try_emplace(prop.id, TankPast{.first_seen = now}).first->second.last_seen = now;
        }
    }
    for (const RelayState& relay : frame.relays) {
        pasts_[relay.id].last_seen = now;
    }
    std::erase_if(pasts_, [&](const auto& entry) { return entry.second.last_seen != now; });
}

const TankPast& TankMemory::of(Id id) const {
    const auto found = pasts_.find(id);
    return found != pasts_.end() ? found->second : uneventful_;
}

} // namespace ib::view
