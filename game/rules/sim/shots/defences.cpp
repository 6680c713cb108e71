#include "rules/sim/shots/defences.hpp"

#include "rules/sim/shots/damage.hpp"
#include "rules/sim/shots/sight.hpp"

#include <algorithm>
#include <utility>

namespace ib::sim {
namespace {

void shoot_down(World& world, Missile& missile, const Tank& gunner) {
    const Vec2 way = missile.flight.position - gunner.position;
    missile.spent = true;
    world.post({EventKind::flak_fired, gunner.position, heading_of(way), gunner.team, gunner.id,
                gunner.kind->name, length(way)});
    world.post(EventKind::shot_down, missile);
}

/// It is as if the thief had launched it from where it is, and straight back.
void steal(World& world, Missile& missile, Tank& thief) {
    const Weapon& weapon = thief.kind->steal_as ? *thief.kind->steal_as : *missile.origin.weapon;
    const Flight& flight = missile.flight;
    Missile taken{.id = missile.id,
                  .origin = origin_of(thief, weapon),
                  .flight = launch_flight(weapon, flight.position, flight.heading + 180, thief.launch_random),
                  .target = missile.origin.shooter,
                  .launched_from = thief.position,
                  .stolen = true};
    taken.origin.fired = world.tick;
    missile = std::move(taken);
    world.post(EventKind::missile_stolen, missile);
    world.events.back().by = thief.id;
}

} // namespace

bool Defender::shoots_down(const Terrain& terrain, Vec2 missile) const {
    return distance(position, missile) < defences.flak_range &&
           armour_faces(hull, defences.flak_arc, bearing(missile, position)) &&
           terrain.clear_between(position, missile);
}

bool Defender::steals(const Terrain& terrain, Vec2 missile, Vec2 launched_from) const {
    return distance(position, missile) < defences.steal_radius &&
           terrain.clear_between(position, launched_from);
}

bool Defender::shuts_against(const Terrain& terrain, Vec2 player) const {
    return distance(position, player) < defences.shut_range && terrain.clear_between(position, player);
}

std::optional<Parry> parry_of(const World& world, const Missile& missile, Seconds ahead) {
    for (const Tank& tank : world.tanks) {
        const Defences& defences = tank.kind->defences;
        if ((defences.flak_range == 0 && defences.steal_radius == 0) || tank.team == missile.origin.team ||
            !tank.alive() || missile.origin.overlooks(tank)) {
            continue;
        }
        const Defender defender{tank.position + tank.velocity * (tank.id == missile.target ? ahead : 0),
                                tank.hull, defences};
        if (defender.shoots_down(world.terrain, missile.flight.position)) {
            return Parry{tank.id};
        }
        // Only once, or two thieves would hold it between them for ever.
        if (!missile.stolen &&
            defender.steals(world.terrain, missile.flight.position, missile.launched_from)) {
            return Parry{tank.id, true};
        }
    }
    return std::nullopt;
}

void parry(World& world, Missile& missile, Parry how) {
    Tank& tank = *find_by_id(world.tanks, how.by);
    if (how.steals) {
        steal(world, missile, tank);
    } else {
        shoot_down(world, missile, tank);
    }
}

void work_shutters(World& world) {
    for (Tank& tank : world.tanks) {
        if (tank.kind->defences.shut_range == 0 && !tank.shut) {
            continue;
        }
        const Defender defender{tank.position, tank.hull, tank.kind->defences};
        // The players' side shuts against any enemy.
        const std::span<const Tank> watched = tank.team == Team::enemy ? world.players() : world.tanks;
        const bool shut = std::ranges::any_of(watched, [&](const Tank& other) {
            return other.team != tank.team && other.alive() &&
                   defender.shuts_against(world.terrain, other.position);
        });
        if (std::exchange(tank.shut, shut) != shut) {
            world.post(shut ? EventKind::shutters_shut : EventKind::shutters_opened, tank);
        }
    }
}

void burst(World& world, const Tank& tank) {
    const std::optional<Weapon>& weapon = tank.kind->burst;
    if (!weapon) {
        return;
    }
    Origin origin = origin_of(tank, *weapon);
    origin.team = Team::neutral;
    const Trajectory trajectory = solve_lob(*weapon, tank.position, tank.position);
    world.lobs.push_back({.id = world.new_id(), .origin = origin, .trajectory = trajectory});
    world.post({EventKind::lob_fired, tank.position, tank.turret, origin.team, tank.id, weapon->name,
                to_seconds(trajectory.duration)});
}

} // namespace ib::sim
