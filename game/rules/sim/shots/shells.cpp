#include "rules/sim/shots/shells.hpp"

#include "rules/sim/battle/gates.hpp"
#include "rules/sim/shots/damage.hpp"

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
        const Vec2 drift = direction(flight.heading) * (flight.speed * tick_seconds);
        if (reaches_disc(shell.position, to - drift, flight.position, world.rules.battle.intercept_radius) &&
            world.terrain.clear_between(shell.position, flight.position)) {
            missile.spent = true;
            world.post(EventKind::shot_down, missile);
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

void move_shell(World& world, Shell& shell) {
    Vec2 travel = shell.velocity * tick_seconds;
    while (true) {
        const auto obstacle = sweep(world, shell.origin, shell.position, shell.position + travel);
        const Vec2 end = obstacle ? obstacle->point : shell.position + travel;
        // An enemy's shell would stop ordnance only by luck, so the player's alone do.
        if (shell.origin.team == Team::friendly) {
            press_switches_along(world, shell.position, end);
            if (intercepts_missile(world, shell, end) || trips_mine(world, shell, end)) {
                shell.spent = true;
                return;
            }
        }
        shell.position = end;
        if (!obstacle) {
            return;
        }
        if (!glances_off(world, *obstacle, shell.bounces_left)) {
            shell.spent = true;
            impact(world, shell.origin, *obstacle, heading_of(shell.velocity));
            return;
        }
        --shell.bounces_left;
        shell.velocity = reflected(shell.velocity, obstacle->wall->normal);
        travel = reflected(travel * (1 - obstacle->fraction), obstacle->wall->normal);
        world.post(EventKind::ricochet, shell);
    }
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

} // namespace ib::sim
