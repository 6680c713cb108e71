#include "rules/sim/battle/escorts.hpp"

#include <algorithm>

namespace ib::sim {
namespace {

/// Those behind the first need only draw up to one that is home, since that stands on the exit.
bool has_come_home(const World& world, const Tank& escort) {
    constexpr float queue_gap = 1.2F; // tiles between hulls
    return world.touches(escort.position, escort.radius(), centre_of(world.objective().at)) ||
           std::ranges::any_of(world.tanks, [&](const Tank& other) {
               const float gap = distance(escort.position, other.position) - escort.radius() - other.radius();
               return other.home && gap < queue_gap &&
                      world.terrain.clear_between(escort.position, other.position);
           });
}

} // namespace

void bring_escorts_home(World& world) {
    if (victory_in(world.objective().goal) != Victory::escorts_home) {
        return;
    }
    for (Tank& tank : world.tanks) {
        if (tank.is_escort() && !tank.home && has_come_home(world, tank)) {
            tank.home = true;
            world.post(EventKind::escort_home, tank);
        }
    }
}

} // namespace ib::sim
