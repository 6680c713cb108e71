#include "rules/sim/shots/launching.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/relays.hpp"
#include "rules/sim/shots/sight.hpp"
#include "rules/sim/shots/tricks.hpp"

namespace ib::sim {
namespace {

/// How far off the turret's line that round of a salvo leaves.
Degrees fan_offset(const Weapon& weapon, int index) {
    if (weapon.salvo == 1) {
        return 0;
    }
    return weapon.fan * (static_cast<float>(index) / static_cast<float>(weapon.salvo - 1) - 0.5F);
}

Origin shot_of(const World& world, const Tank& tank, const Weapon& weapon, int index) {
    Origin origin = origin_of(tank, weapon);
    origin.fired = world.tick - index * to_ticks(weapon.salvo_gap);
    return origin;
}

/// Where a moving target will be when a lob comes down on it.
Vec2 landing_on(const Tank& target, const Weapon& weapon, Vec2 from) {
    Vec2 landing = target.position;
    for (int refinement = 0; refinement < 3; ++refinement) {
        landing =
            target.position + target.velocity * to_seconds(lob_duration(weapon, distance(from, landing)));
    }
    return landing;
}

/// The hostile or relay nearest the tank's aim, if any is within `reach` of it.
Id snapped_to(const World& world, const Tank& tank, float reach) {
    Id nearest = Id::none;
    float nearest_range = reach;
    for_each_in_turn(world, [&](const Tank& other) {
        if (other.team != tank.team && other.alive() && other.living_parts == 0 &&
            !other.hidden_from(tank.team) && distance(tank.aim, other.position) <= nearest_range) {
            nearest = other.id;
            nearest_range = distance(tank.aim, other.position);
        }
    });
    for (const Relay& relay : world.relays) {
        if (tank.is_player && distance(tank.aim, relay.position) < nearest_range) {
            nearest = relay.id;
            nearest_range = distance(tank.aim, relay.position);
        }
    }
    return nearest;
}

/// What a missile launched now would home on: the lock, or else a friend's, or else what it is aimed near.
Id missile_target(const World& world, const Tank& tank) {
    if (locate(world, tank.lock)) {
        return tank.lock;
    }
    const Tank* spotter = spotter_for(world, tank);
    return spotter != nullptr ? spotter->lock : snapped_to(world, tank, world.rules.battle.snap_radius);
}

// Each of these adds one round, and returns its event for `launch` to complete.

Event fire_shell(World& world, const Tank& tank, const Weapon& weapon, int index) {
    const Degrees heading = wrapped(tank.turret + fan_offset(weapon, index));
    const Vec2 muzzle = muzzle_of(world, tank, tank.position, heading);
    const float speed = shell_speed(world, tank, weapon);
    world.shells.push_back({.id = world.new_id(),
                            .origin = shot_of(world, tank, weapon, index),
                            .position = muzzle,
                            .velocity = direction(heading) * speed,
                            .bounces_left = weapon.bounces,
                            .life = to_ticks(speed > 0 ? shell_reach(weapon) / speed : weapon.lifetime)});
    return {.kind = EventKind::shell_fired,
            .at = muzzle,
            .heading = heading,
            .size = static_cast<float>(weapon.damage)};
}

Event fire_missile(World& world, Tank& tank, const Weapon& weapon, int index) {
    Missile missile = make_missile(world, tank, weapon, pose_of(world, tank), index, tank.launch_random);
    missile.id = world.new_id();
    if (const Tank* spotter = spotter_for(world, tank)) {
        missile.spotter = spotter->id;
    }
    world.missiles.push_back(missile);
    return {
        .kind = EventKind::missile_fired, .at = missile.flight.position, .heading = missile.flight.heading};
}

Event fire_lob(World& world, const Tank& tank, const Weapon& weapon, int index) {
    const Trajectory trajectory = make_lob(world, tank, weapon, pose_of(world, tank), index);
    world.lobs.push_back(
        {.id = world.new_id(), .origin = shot_of(world, tank, weapon, index), .trajectory = trajectory});
    return {.kind = EventKind::lob_fired,
            .at = tank.position,
            .heading = tank.turret,
            .size = to_seconds(trajectory.duration)};
}

Event lay_mine(World& world, const Tank& tank, const Weapon& weapon, int index) {
    const Vec2 behind = muzzle_of(world, tank, tank.position, tank.hull + 180 + fan_offset(weapon, index));
    const Vec2 position = world.terrain.under(behind).stops_tanks ? tank.position : behind;
    world.mines.push_back(
        {.id = world.new_id(), .origin = shot_of(world, tank, weapon, index), .position = position});
    return {.kind = EventKind::mine_laid, .at = position, .heading = tank.hull};
}

/// Astern, or else aslant towards the nearest missile, so that the lure never leads through the tank.
Degrees flare_heading(const World& world, const Tank& tank) {
    const Degrees astern = tank.hull + 180;
    Lowest<const Missile*> nearest;
    for (const Missile& missile : world.missiles) {
        if (missile.target == tank.id) {
            nearest.offer(&missile, distance(missile.flight.position, tank.position));
        }
    }
    if (nearest.thing == nullptr) {
        return astern;
    }
    const Degrees threat = bearing(tank.position, nearest.thing->flight.position);
    const Degrees slant = world.rules.battle.flare_slant;
    return threat + (turn_between(threat, astern) < 0 ? -slant : slant);
}

Event fire_flare(World& world, const Tank& tank, const Weapon& weapon, int index) {
    const Degrees heading = wrapped(flare_heading(world, tank) + fan_offset(weapon, index));
    const Vec2 muzzle = muzzle_of(world, tank, tank.position, heading);
    world.flares.push_back({.id = world.new_id(),
                            .origin = shot_of(world, tank, weapon, index),
                            .position = muzzle,
                            .velocity = direction(heading) * weapon.speed,
                            .life = to_ticks(weapon.lifetime)});
    return {.kind = EventKind::flare_fired, .at = muzzle, .heading = heading};
}

Event add_round(World& world, Tank& tank, const Weapon& weapon, int index) {
    switch (weapon.round) {
    case Round::missile: return fire_missile(world, tank, weapon, index);
    case Round::lob: return fire_lob(world, tank, weapon, index);
    case Round::mine: return lay_mine(world, tank, weapon, index);
    case Round::flare: return fire_flare(world, tank, weapon, index);
    default: return fire_shell(world, tank, weapon, index);
    }
}

} // namespace

const Tank* spotter_for(const World& world, const Tank& tank) {
    if (!world.rules.battle.together.shared_locks || !tank.alive() || locate(world, tank.lock)) {
        return nullptr;
    }
    Lowest<const Tank*> nearest; // to the turret's line
    for (const Tank& other : world.players()) {
        if (const auto target = are_friends(tank, other) ? locate(world, other.lock) : std::nullopt) {
            nearest.offer(&other,
                          std::abs(turn_between(tank.turret, bearing(tank.position, target->position))));
        }
    }
    if (nearest.thing == nullptr || !tank.command.aim) {
        return nearest.thing;
    }
    // A friend's lock must not take a missile from one who is pointing right at something else.
    const Id meant = snapped_to(world, tank, world.rules.battle.snap_radius / 2);
    return meant == Id::none || meant == nearest.thing->lock ? nearest.thing : nullptr;
}

Pose pose_of(const World& world, const Tank& tank) {
    return {tank.position, tank.turret, tank.aim, missile_target(world, tank)};
}

Missile make_missile(const World& world, const Tank& tank, const Weapon& weapon, const Pose& pose, int index,
                     Random& variation) {
    const Degrees heading = pose.turret + fan_offset(weapon, index);
    Flight flight = launch_flight(weapon, muzzle_of(world, tank, pose.position, heading), heading, variation);
    flight.homing.guidance = tank.law.value_or(flight.homing.guidance);
    return {.origin = shot_of(world, tank, weapon, index),
            .flight = flight,
            .target = pose.target,
            .hidden = hidden_from(world, tank, weapon, pose.position),
            .launched_from = pose.position};
}

Trajectory make_lob(const World& world, const Tank& tank, const Weapon& weapon, const Pose& pose, int index) {
    const Tank* locked = world.living_tank(tank.lock);
    const Vec2 goal = locked != nullptr ? landing_on(*locked, weapon, pose.position) : pose.aim;
    return solve_lob(weapon, pose.position,
                     pose.position + rotated(goal - pose.position, fan_offset(weapon, index)));
}

void launch(World& world, Tank& tank, const Weapon& weapon, int index) {
    Event event = add_round(world, tank, weapon, index);
    event.team = tank.team;
    event.subject = tank.id;
    event.name = weapon.name;
    world.post(std::move(event));
}

} // namespace ib::sim
