#include "rules/sim/shots/rounds.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/ledger.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/sim/shots/relays.hpp"
#include "rules/sim/shots/tricks.hpp"
#include "rules/sim/switches.hpp"

namespace ib::sim {
namespace {

/// True if the shell, on its way to `to`, brings down a hostile missile.
bool intercepts_missile(World& world, const Shell& shell, Vec2 to) {
    for (Missile& missile : world.missiles) {
        if (missile.spent || missile.origin.team == shell.origin.team) {
            continue;
        }
        // Seen from the missile, which also moves this tick: the two may cross between ticks.
        const Flight& flight = missile.flight;
        const Vec2 drift = direction(flight.heading) * (flight.speed * tick_seconds) +
                           world.terrain.wind_at(flight.position) * tick_seconds;
        if (reaches_disc(shell.position, to - drift, flight.position, world.rules.battle.intercept_radius) &&
            world.terrain.clear_between(shell.position, flight.position)) {
            missile.spent = true;
            world.post(EventKind::shot_down, missile);
            judge_interception(world, shell);
            return true;
        }
    }
    return false;
}

/// True if the shell, on its way to `to`, sets off a hostile mine.
bool trips_mine(World& world, const Shell& shell, Vec2 to) {
    for (Mine& mine : world.mines) {
        if (!mine.fuse && mine.origin.team != shell.origin.team &&
            reaches_disc(shell.position, to, mine.position, world.rules.battle.touch_radius)) {
            mine.fuse = 0;
            return true;
        }
    }
    return false;
}

/// Towards whichever asks the least turn: a hostile that is ahead and in the open, or its shooter's lock.
void curve(const World& world, Shell& shell) {
    constexpr Degrees widest_look = 60;
    const Tank* shooter = world.living_tank(shell.origin.shooter);
    const Degrees heading = heading_of(shell.velocity);
    Lowest<Degrees> turn;
    for_each_in_turn(world, [&](const Tank& tank) {
        if (tank.team == shell.origin.team || !tank.alive() || tank.living_parts > 0 ||
            tank.hidden_from(shell.origin.team)) {
            return;
        }
        const Degrees off = turn_between(heading, bearing(shell.position, tank.position));
        if ((shooter != nullptr && shooter->lock == tank.id) ||
            (std::abs(off) <= widest_look && world.terrain.clear_between(shell.position, tank.position))) {
            turn.offer(off, std::abs(off));
        }
    });
    const Degrees most = shell.origin.weapon->curve * tick_seconds;
    shell.velocity = rotated(shell.velocity, std::clamp(turn.thing, -most, most));
}

void move_shell(World& world, Shell& shell) {
    if (shell.origin.weapon->curve > 0) {
        curve(world, shell);
    }
    Vec2 travel = shell.velocity * tick_seconds;
    while (true) {
        const auto obstacle = sweep(world, shell.origin, shell.position, shell.position + travel);
        const Vec2 end = obstacle ? obstacle->point : shell.position + travel;
        if (world.find_player(shell.origin.shooter) != nullptr) {
            press_switches_along(world, shell.position, end);
        }
        // An enemy's shell would stop a missile or a mine only by luck, so the players' sides' alone do.
        if (is_players(shell.origin.team) &&
            (intercepts_missile(world, shell, end) || trips_mine(world, shell, end))) {
            shell.spent = true;
            return;
        }
        shell.position = end;
        if (!obstacle) {
            return;
        }
        if (!world.terrain.ricochets(obstacle->wall, shell.bounces_left)) {
            shell.spent = true;
            const int bounces = shell.origin.weapon->bounces - shell.bounces_left;
            if (const Tank* hurt =
                    impact(world, shell.origin, *obstacle, heading_of(shell.velocity), 0, bounces)) {
                judge_shell(world, shell, *hurt);
            }
            return;
        }
        --shell.bounces_left;
        shell.bounced = true;
        shell.velocity = reflected(shell.velocity, obstacle->wall->normal);
        travel = obstacle->wall->rebound(travel);
        world.post(EventKind::ricochet, shell);
    }
}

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
        if (jams(tank.position, tank.kind->jam_radius, missile.flight.position) &&
            tank.team != missile.origin.team && tank.alive() && !missile.origin.overlooks(tank)) {
            return &tank;
        }
    }
    return nullptr;
}

std::optional<HomingTarget> quarry_of(const World& world, const Missile& missile, Seconds ahead) {
    const float girth = missile.origin.weapon->radius;
    if (const Tank* tank = world.living_tank(missile.target)) {
        return HomingTarget{tank->position + tank->velocity * ahead, tank->velocity, tank->hull,
                            tank->radius() + girth};
    }
    if (const Flare* flare = find_by_id(world.flares, missile.target)) {
        return HomingTarget{.position = flare->position,
                            .hit_radius = world.rules.battle.intercept_radius + girth};
    }
    return locate(world, missile.target);
}

/// The hardest turn away from a jammer.
Degrees veer_from(const Flight& flight, Vec2 jammer) {
    return turn_between(flight.heading, bearing(jammer, flight.position)) / tick_seconds;
}

/// Sweeps the tick's travel. The target is tested apart from the rest, since a preview has moved it.
void find_obstacle(const World& world, const Missile& missile, const std::optional<HomingTarget>& quarry,
                   MissileStep& step) {
    const Vec2 to = missile.flight.position;
    step.obstacle = sweep(world, missile.origin, step.from, to, missile.target);
    const auto fraction = quarry && !quarry->waypoint
                              ? reaches_disc(step.from, to, quarry->position, quarry->hit_radius)
                              : std::nullopt;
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

void end_flight(World& world, const Missile& missile, const std::optional<Obstacle>& obstacle) {
    const Flight& flight = missile.flight;
    if (!obstacle) {
        world.post(EventKind::fizzled, missile);
    } else if (const Tank* hurt = impact(world, missile.origin, *obstacle, flight.heading, flight.turned)) {
        if (Tank* spotter = find_by_id(world.tanks, missile.spotter)) {
            ++spotter->contribution.spots;
        }
        judge_missile(world, missile, *hurt);
        return;
    }
    note_miss(world, missile);
}

bool is_trodden_on(const World& world, const Mine& mine) {
    const float reach = mine.origin.weapon->radius;
    return std::ranges::any_of(world.physics.discs_near(mine.position, mine.position, reach), [&](Id id) {
        const Tank* tank = world.living_tank(id);
        return tank != nullptr && tank->team != mine.origin.team &&
               distance(tank->position, mine.position) - tank->radius() <= reach &&
               world.terrain.clear_between(mine.position, tank->position);
    });
}

} // namespace

void move_shells(World& world) {
    for (Shell& shell : world.shells) {
        move_shell(world, shell);
        if (!shell.spent && count_down(shell.life)) {
            shell.spent = true;
            world.post(EventKind::fizzled, shell);
        }
    }
}

MissileStep step_missile(const World& world, Missile& missile, Seconds ahead) {
    MissileStep step{.from = missile.flight.position, .parry = parry_of(world, missile, ahead)};
    if (step.parry) {
        return step;
    }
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
    advance(flight, jammer != nullptr ? veer_from(flight, jammer->position) : steer(flight, quarry), quarry,
            world.terrain.wind_at(flight.position));

    step.burnt_out = flight.age >= to_ticks(missile.origin.weapon->lifetime);
    find_obstacle(world, missile, quarry, step);
    if (step.obstacle) {
        flight.position = step.obstacle->point;
    } else if (!step.burnt_out) {
        step.relay = pass_through_relay(world, missile, step.from);
    }
    return step;
}

void move_missiles(World& world) {
    for (Missile& missile : world.missiles) {
        if (missile.spent) {
            continue;
        }
        const MissileStep step = step_missile(world, missile, 0);
        if (step.parry) {
            note_miss(world, missile);
            parry(world, missile, *step.parry);
            continue;
        }
        missile.spent = step.obstacle || step.burnt_out;
        watch_for_gaps(world, missile);
        if (world.find_player(missile.origin.shooter) != nullptr) {
            press_switches_along(world, step.from, missile.flight.position);
        }
        if (step.fooled) {
            world.post(EventKind::seeker_fooled, missile);
        }
        if (step.relay != nullptr) {
            world.post({EventKind::relayed, step.relay->position, missile.flight.heading, missile.origin.team,
                        missile.id, step.relay->kind->name, static_cast<float>(missile.relays.size())});
        }
        if (missile.spent) {
            end_flight(world, missile, step.obstacle);
        }
    }
}

void move_lobs(World& world) {
    for (Lob& lob : world.lobs) {
        if (fall(lob.trajectory, *lob.origin.weapon)) {
            lob.spent = true;
            explode(world, explosion_of(lob.origin, lob.trajectory.position));
        }
    }
}

void watch_mines(World& world) {
    for (Mine& mine : world.mines) {
        const Weapon& weapon = *mine.origin.weapon;
        ++mine.age;
        if (!mine.fuse && mine.armed() && is_trodden_on(world, mine)) {
            mine.fuse = to_ticks(weapon.fuse);
        }
        if (mine.fuse && count_down(*mine.fuse)) {
            mine.spent = true;
            explode(world, explosion_of(mine.origin, mine.position));
        } else if (!mine.fuse && mine.age >= to_ticks(weapon.lifetime)) {
            mine.spent = true;
            world.post({EventKind::fizzled, mine.position, 0, mine.origin.team, mine.id, weapon.name});
        }
    }
}

void move_flares(World& world) {
    for (Flare& flare : world.flares) {
        const Vec2 next = flare.position + flare.velocity * tick_seconds;
        if (const auto wall = world.terrain.cast(flare.position, next)) {
            flare.velocity = reflected(flare.velocity, wall->normal);
        } else {
            flare.position = next;
        }
        flare.velocity = flare.velocity * (1 - flare.origin.weapon->air_drag * tick_seconds);
        flare.spent = count_down(flare.life);
    }
}

} // namespace ib::sim
