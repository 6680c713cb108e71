#include "rules/sim/tanks/turrets.hpp"

#include "rules/sim/shots/sight.hpp"
#include "rules/sim/stats.hpp"

namespace ib::sim {
namespace {

/// An aim point this near the hull's centre, in tiles, gives no direction.
constexpr float shortest_aim = 0.02F;

/// The heading that would hit the visible enemy nearest the line of `wanted`, or else `wanted`.
Degrees helped_aim(const World& world, const Tank& tank, Degrees wanted) {
    Degrees best = wanted;
    Degrees best_error = world.rules.battle.aim_help_cone;
    for (const Tank& other : world.tanks) {
        const Degrees error = std::abs(turn_between(wanted, bearing(tank.position, other.position)));
        if (other.team != tank.team && error < best_error &&
            world.terrain.clear_between(tank.position, other.position)) {
            best_error = error;
            best = bearing(tank.position, intercept_point(tank.position, tank.gun.weapon->speed,
                                                          other.position, other.velocity));
        }
    }
    return best;
}

Degrees wanted_heading(const World& world, Tank& tank) {
    if (const auto aim = tank.command.aim_point()) {
        tank.aim = *aim;
        if (distance(tank.position, *aim) < shortest_aim) {
            return tank.turret;
        }
        const Degrees wanted = bearing(tank.position, *aim);
        // Help only the cannon: a bent shot is aimed wide on purpose.
        const bool helped = world.assists.aim_help && tank.team == Team::friendly &&
                            tank.gun.weapon != nullptr && tank.command.fire && !tank.command.missile;
        return helped ? helped_aim(world, tank, wanted) : wanted;
    }
    const Tank* target = world.living_tank(tank.lock);
    if (target == nullptr) {
        return tank.turret;
    }
    tank.aim = target->position;
    // Following the bearing's own swing as well keeps the turret from lagging while the tank circles.
    const Degrees now = bearing(tank.position, target->position);
    const Degrees before = bearing(tank.position - tank.velocity * tick_seconds,
                                   target->position - target->velocity * tick_seconds);
    return tank.turret + turn_between(before, now) +
           turn_between(tank.turret, before) * world.rules.battle.lock_tracking * tick_seconds;
}

} // namespace

void turn_turrets(World& world) {
    for (Tank& tank : world.tanks) {
        if (!tank.gun.aim_frozen() && !tank.launcher.aim_frozen()) {
            const Degrees wanted = wanted_heading(world, tank);
            tank.turret = turned_towards(tank.turret, wanted, turret_rate(world, tank) * tick_seconds);
        }
    }
}

} // namespace ib::sim
