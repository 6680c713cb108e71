#include "rules/sim/shots/preview.hpp"

#include "rules/sim/shots/damage.hpp"
#include "rules/sim/shots/relays.hpp"
#include "rules/sim/shots/rounds.hpp"
#include "rules/sim/shots/tricks.hpp"

namespace ib::sim {
namespace {

ArcEnd end_on(const World& world, const Obstacle& obstacle, const Missile& missile, Seconds ahead) {
    const Tank* tank = world.living_tank(obstacle.body);
    if (tank == nullptr) {
        return ArcEnd::obstacle;
    }
    const Vec2 centre = tank->position + tank->velocity * (tank->id == missile.target ? ahead : 0);
    const bool harmless = tank->living_parts > 0 || tank->shut ||
                          glances_off(*tank, bearing(obstacle.point, centre), missile.flight.turned);
    return harmless ? ArcEnd::armour : ArcEnd::target;
}

/// `wait` is the number of ticks from now until the one on which it is launched.
Arc fly_ahead(const World& world, Missile missile, Ticks wait) {
    missile.origin.foreseen = true;
    Arc arc{.points = {missile.flight.position}, .target = missile.target};
    while (true) {
        const Seconds ahead = to_seconds(wait + missile.flight.age);
        const MissileStep step = step_missile(world, missile, ahead);
        arc.points.push_back(missile.flight.position);
        if (step.relay != nullptr) {
            arc.target = missile.target;
        }
        if (step.obstacle) {
            arc.end = end_on(world, *step.obstacle, missile, ahead);
        } else if (step.parry) {
            arc.end = ArcEnd::obstacle;
        }
        if (arc.end == ArcEnd::target) {
            arc.bend = bend_of(world, missile, step.obstacle->body);
            arc.destroys = world.living_tank(step.obstacle->body)->health <= missile.origin.weapon->damage;
        }
        if (step.obstacle || step.parry || step.burnt_out) {
            arc.turned = missile.flight.turned;
            return arc;
        }
    }
}

Arc lob_ahead(const World& world, const Tank& tank, const Weapon& weapon, Trajectory trajectory) {
    Arc arc{.points = {trajectory.position}, .target = tank.lock, .blast_radius = weapon.blast.radius};
    for (bool landed = false; !landed;) {
        landed = fall(trajectory, weapon);
        arc.points.push_back(trajectory.position);
    }
    const Explosion explosion = explosion_of(origin_of(tank, weapon), trajectory.position);
    const auto is_caught = [&](const Tank& other) {
        const Vec2 then = other.position + other.velocity * to_seconds(trajectory.duration);
        return other.team != tank.team && !other.shut && !other.hidden_from(tank.team) &&
               in_blast(world, explosion, then, other.radius());
    };
    if (std::ranges::any_of(world.tanks, is_caught)) {
        arc.end = ArcEnd::target;
    } else if (world.terrain.under(trajectory.position).stops_shots) {
        arc.end = ArcEnd::obstacle;
    }
    return arc;
}

} // namespace

Pose next_pose(const World& world, const Tank& tank) {
    Pose pose = pose_of(world, tank);
    pose.position += tank.velocity * tick_seconds;
    const auto locked = locate(world, tank.lock);
    if (tank.command.aim || locked) {
        const Vec2 aim = tank.command.aim ? tank.aim : locked->position + locked->velocity * tick_seconds;
        pose.turret += turn_between(bearing(tank.position, tank.aim), bearing(pose.position, aim));
    }
    return pose;
}

std::vector<Arc> predict_arcs(const World& world, const Tank& tank, const Weapon& weapon, const Pose& pose) {
    std::vector<Arc> arcs;
    Random variation = tank.launch_random;
    // A picked-up round, or an endless one, makes no room in the rack as it leaves.
    const bool spends = &weapon == tank.launcher.weapon && !world.assists.endless_missiles;
    const bool room = earns_missile(world, tank, tank.launcher.rounds - (spends ? 1 : 0));
    for (int index = 0; index < weapon.salvo; ++index) {
        if (weapon.round == Round::missile) {
            const Ticks wait = 1 + index * to_ticks(weapon.salvo_gap);
            Arc& arc = arcs.emplace_back(
                fly_ahead(world, make_missile(world, tank, weapon, pose, index, variation), wait));
            arc.comes_back = room && arc.bend && arc.destroys;
        } else if (weapon.round == Round::lob) {
            arcs.push_back(lob_ahead(world, tank, weapon, make_lob(world, tank, weapon, pose, index)));
        }
    }
    return arcs;
}

} // namespace ib::sim
