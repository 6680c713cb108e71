#include "rules/sim/shots/missiles.hpp"

#include "rules/sim/battle/gates.hpp"
#include "rules/sim/shots/damage.hpp"

namespace ib::sim {
namespace {

/// A hostile flare that a missile homing on a tank would rather have.
const Flare* luring_flare(const World& world, const Missile& missile) {
    if (world.living_tank(missile.target) == nullptr) {
        return nullptr;
    }
    for (const Flare& flare : world.flares) {
        if (flare.origin.team != missile.origin.team &&
            distance(flare.position, missile.flight.position) <= flare.origin.weapon->radius) {
            return &flare;
        }
    }
    return nullptr;
}

const Tank* jamming_tank(const World& world, const Missile& missile) {
    for (const Tank& tank : world.tanks) {
        if (tank.kind->jam_radius > 0 && tank.team != missile.origin.team && tank.alive() &&
            distance(tank.position, missile.flight.position) <= tank.kind->jam_radius) {
            return &tank;
        }
    }
    return nullptr;
}

std::optional<Quarry> quarry_of(const World& world, const Missile& missile, Seconds ahead) {
    const float girth = missile.origin.weapon->radius;
    if (const Tank* tank = world.living_tank(missile.target)) {
        return Quarry{tank->position + tank->velocity * ahead, tank->velocity, tank->hull,
                      tank->radius() + girth};
    }
    if (const Flare* flare = find_by_id(world.flares, missile.target)) {
        return Quarry{.position = flare->position, .hit_radius = world.rules.battle.intercept_radius + girth};
    }
    return std::nullopt;
}

/// The hardest turn away from a jammer.
Degrees veer_from(const Flight& flight, Vec2 jammer) {
    return turn_between(flight.heading, bearing(jammer, flight.position)) / tick_seconds;
}

/// Sweeps the tick's travel. The target is tested apart from the rest, since a preview has moved it.
void find_obstacle(const World& world, const Missile& missile, const std::optional<Quarry>& quarry,
                   MissileStep& step) {
    const Vec2 to = missile.flight.position;
    step.obstacle = sweep(world, missile.origin, step.from, to, missile.target);
    const auto fraction =
        quarry ? reaches_disc(step.from, to, quarry->position, quarry->hit_radius) : std::nullopt;
    if (!fraction || (step.obstacle && step.obstacle->fraction <= *fraction)) {
        return;
    }
    const Vec2 point = mix(step.from, to, *fraction);
    const Tank* tank = world.living_tank(missile.target);
    if (tank == nullptr) {
        step.obstacle.reset();
        step.burnt_out = true;
    } else if (touches(world, point, quarry->position, tank->radius())) {
        step.obstacle = Obstacle{.point = point, .fraction = *fraction, .body = tank->id};
    }
}

} // namespace

MissileStep step_missile(const World& world, Missile& missile, Seconds ahead) {
    MissileStep step{.from = missile.flight.position};
    const Tank* jammer = jamming_tank(world, missile);
    if (const Flare* flare = luring_flare(world, missile); flare != nullptr || jammer != nullptr) {
        step.fooled = missile.target != Id::none;
        missile.target = jammer != nullptr ? Id::none : flare->id;
        missile.flight.seeker = {};
    }
    const auto quarry = quarry_of(world, missile, ahead);
    if (!quarry) {
        missile.target = Id::none;
    }
    Flight& flight = missile.flight;
    advance(flight, jammer != nullptr ? veer_from(flight, jammer->position) : steer(flight, quarry), quarry);

    step.burnt_out = flight.age >= to_ticks(missile.origin.weapon->lifetime);
    find_obstacle(world, missile, quarry, step);
    if (step.obstacle) {
        flight.position = step.obstacle->point;
    }
    return step;
}

void move_missiles(World& world) {
    for (Missile& missile : world.missiles) {
        if (missile.spent) {
            continue;
        }
        const MissileStep step = step_missile(world, missile, 0);
        missile.spent = step.obstacle || step.burnt_out;
        if (missile.origin.team == Team::friendly) {
            press_switches_along(world, step.from, missile.flight.position);
        }
        if (step.fooled) {
            world.post(EventKind::seeker_fooled, missile);
        }
        if (step.obstacle) {
            impact(world, missile.origin, *step.obstacle, missile.flight.heading);
        } else if (step.burnt_out) {
            world.post(EventKind::fizzled, missile);
        }
    }
}

} // namespace ib::sim
