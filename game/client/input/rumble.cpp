#include "client/input/rumble.hpp"

namespace ib::screens {
namespace {

/// A blast farther off than this, in tiles, is not felt.
constexpr float felt_range = 12;

platform::Rumble jolt_of(const Event& event, const TankState& player) {
    const bool own = event.subject == player.id;
    const float nearness = std::max(1 - distance(event.at, player.position) / felt_range, 0.0F);
    switch (event.kind) {
    case EventKind::shell_fired: return {own ? 0.25F : 0, 0.06F};
    case EventKind::missile_fired:
    case EventKind::lob_fired: return {own ? 0.4F : 0, 0.14F};
    case EventKind::tank_hit: return {own ? 0.85F : 0, 0.22F};
    case EventKind::tank_destroyed:
        return own ? platform::Rumble{1, 0.6F} : platform::Rumble{0.7F * nearness, 0.2F};
    case EventKind::explosion: return {0.6F * nearness, 0.16F};
    default: return {};
    }
}

} // namespace

platform::Rumble rumble_of(const Frame& frame, Seat seat) {
    platform::Rumble strongest;
    for (const Event& event : frame.events) {
        const platform::Rumble jolt = jolt_of(event, frame.player(seat));
        strongest = jolt.strength > strongest.strength ? jolt : strongest;
    }
    return strongest;
}

} // namespace ib::screens
