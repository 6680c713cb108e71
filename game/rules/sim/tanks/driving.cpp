#include "rules/sim/tanks/driving.hpp"

#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/sim/tanks/elbow_room.hpp"

namespace ib::sim {
namespace {

/// A boost with a wind-up is a charge: once under way it cannot be steered or called off.
bool is_charge(const Boost& boost) {
    return boost.windup > 0;
}

void spend_boost(Tank& tank) {
    const Boost& boost = tank.kind->boost;
    tank.boost.meter =
        std::max(0.0F, tank.boost.meter - tick_seconds / std::max(boost.duration, tick_seconds));
    const bool wanted =
        is_charge(boost) || boost.dash || (tank.command.boost && tank.command.drive() != Vec2{});
    tank.boost.active = wanted && tank.boost.meter > 0;
}

void prepare_boost(World& world, Tank& tank) {
    const Boost& boost = tank.kind->boost;
    BoostState& state = tank.boost;
    count_down(state.barred);
    state.meter = std::min(1.0F, state.meter + tick_seconds / std::max(boost.refill, tick_seconds));
    if (!tank.command.boost || tank.command.drive() == Vec2{} || !can_boost(tank)) {
        state.winding = 0;
        return;
    }
    if (state.winding == 0 && is_charge(boost)) {
        world.post(
            {EventKind::windup_began, tank.position, tank.hull, tank.team, tank.id, "ram", boost.windup});
    }
    if (++state.winding > to_ticks(boost.windup)) {
        state.winding = 0;
        state.active = true;
        world.post(EventKind::boost_began, tank);
        if (boost.dash) {
            world.events.back().name = "dash";
        }
    }
}

/// Turns the hull, and returns the share of full speed, and the way, that the tracks now drive.
Vec2 throttle_of(Tank& tank) {
    const TankKind& kind = *tank.kind;
    if (tank.boost.active && is_charge(kind.boost)) {
        return direction(tank.hull);
    }
    const Vec2 wanted = tank.command.drive();
    if (wanted == Vec2{}) {
        return dashing(tank) ? direction(tank.hull) : Vec2{};
    }
    const Degrees course = heading_of(wanted);
    tank.hull = turned_towards(tank.hull, course, kind.hull_rate * tick_seconds);
    const bool lined_up = std::abs(turn_between(tank.hull, course)) <= kind.drive_cone;
    return lined_up && tank.boost.winding == 0 ? wanted : Vec2{};
}

void drive(World& world, Tank& tank) {
    if (tank.boost.active) {
        spend_boost(tank);
    } else {
        prepare_boost(world, tank);
    }
    const Drive effort{throttle_of(tank), top_speed(world, tank), tank.boost.active,
                       world.terrain.carry_at(tank.position)};
    tank.body.set_velocity(driven_velocity(*tank.kind, world.terrain.under(tank.position), effort,
                                           tank.body.velocity(), tick_seconds));
}

void ram(World& world, Tank& rammer) {
    const Boost& boost = rammer.kind->boost;
    const Hit hit{.team = rammer.team,
                  .shooter = rammer.id,
                  .damage = boost.ram_damage,
                  .heading = rammer.hull,
                  .push = boost.ram_push};
    for (const Id id : rammer.body.touching()) {
        if (Prop* prop = find_by_id(world.props, id)) {
            strike(world, *prop, hit);
        } else if (Tank* victim = find_by_id(world.tanks, id);
                   victim != nullptr && victim->team != rammer.team) {
            world.post(EventKind::rammed, rammer);
            strike(world, *victim, hit, mix(rammer.position, victim->position, 0.5F));
            rammer.boost = {.meter = 0};
        }
    }
}

} // namespace

bool can_boost(const Tank& tank) {
    const Boost& boost = tank.kind->boost;
    return boost.factor > 1 && !tank.boost.active && tank.boost.barred == 0 &&
           tank.boost.meter >= boost.restart;
}

float charge_reach(const World& world, const Tank& tank) {
    return top_speed(world, tank) * tank.kind->boost.factor * tank.kind->boost.duration;
}

void drive_tanks(World& world) {
    for (Tank& tank : world.tanks) {
        if (tank.alive() && !tank.is_part()) {
            drive(world, tank);
        }
    }
}

void settle_tanks(World& world) {
    for (Tank& tank : world.tanks) {
        if (!tank.alive()) {
            continue;
        }
        // A carrier is older than its parts, so it has already been settled.
        if (const Tank* carrier = world.living_tank(tank.mounted_on)) {
            tank.position = carrier->position + rotated(tank.mount_offset, carrier->hull);
            tank.velocity = carrier->velocity;
            tank.hull = carrier->hull;
            tank.body.place(tank.position);
        } else {
            tank.position = tank.body.position();
            tank.velocity = tank.body.velocity();
            free_if_wedged(world, tank);
        }
    }
}

void resolve_rams(World& world) {
    for_each_in_turn(world, [&](Tank& tank) {
        // Rivals ram at once, so one that has just been destroyed still strikes.
        if ((tank.alive() || world.level.is_arena()) && tank.boost.active && tank.kind->rams()) {
            ram(world, tank);
        }
    });
}

} // namespace ib::sim
