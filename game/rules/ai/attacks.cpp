#include "rules/ai/attacks.hpp"

#include "base/core/lowest.hpp"
#include "rules/ai/driving/driver.hpp"
#include "rules/sim/flight/ballistics.hpp"
#include "rules/sim/shots/sight.hpp"
#include "rules/sim/tanks/driving.hpp"

namespace ib::ai {
namespace {

/// A tank that is looking round turns its turret to a new quarter this often.
constexpr Ticks glance_ticks = 70;
constexpr Degrees glance_angle = 70;
/// An aim point far enough off, in tiles, that rounding it does not bend its bearing.
constexpr float gaze_reach = 8;
/// The share of its width that a rammer needs clear. A round hull glances off whatever it only clips.
constexpr float run_width = 0.6F;
constexpr int farthest_wall = 16; // tiles beyond the nearer of the two tanks

bool is_busy(const sim::Mount& mount) {
    return mount.winding > 0 || mount.salvo_left > 0;
}

bool is_attacking(const sim::Tank& tank) {
    return is_busy(tank.gun) || is_busy(tank.launcher);
}

Vec2 judged_velocity(const Agent& agent) {
    return agent.mind.aim.target_velocity *
           std::min(1.0F, agent.world.difficulty.leading * agent.traits().leading);
}

Vec2 with_error(const Agent& agent, Vec2 point) {
    if (agent.presses_in()) {
        return point;
    }
    const float accuracy = agent.mind.tactic == Tactic::turn_shoot ? 1 : agent.band().accuracy;
    const Degrees error = agent.mind.aim.error * agent.world.difficulty.aim_error * agent.traits().aim_error *
                          mix(1, agent.tuning().best_error, accuracy);
    return point + perpendicular(point - agent.tank.position) * (error * radians_per_degree);
}

/// Where it would send something of that speed: with its lead, and its error.
Vec2 straight_aim(const Agent& agent, float speed) {
    return with_error(agent, sim::intercept_point(agent.tank.position, speed, agent.target().position,
                                                  judged_velocity(agent)));
}

Vec2 aim_for(const Agent& agent, const Weapon& weapon) {
    const Vec2 from = agent.tank.position;
    const Vec2 target = agent.target().position;
    if (weapon.round == Round::lob) {
        const Seconds flight = to_seconds(sim::lob_duration(weapon, distance(from, target)));
        return with_error(agent, target + judged_velocity(agent) * flight);
    }
    if (weapon.round != Round::shell) {
        return target; // a missile homes on whatever is at the aim point
    }
    const float speed = sim::shell_speed(agent.world, agent.tank, weapon);
    if (const auto& mirror = agent.mind.senses.mirror) {
        const Vec2 image = mirror->image_of(target);
        return with_error(agent,
                          sim::intercept_point(from, speed, image,
                                               mirror->image_of(target + judged_velocity(agent)) - image));
    }
    return straight_aim(agent, speed);
}

bool can_reach(const Agent& agent, const sim::Mount& mount) {
    const Senses& senses = agent.mind.senses;
    return mount.weapon != nullptr && senses.in_range &&
           (senses.in_sight || senses.breaching || mount.weapon->round == Round::lob ||
            (senses.mirror && mount.weapon->bounces > 0));
}

/// One turret serves both, so they take turns, and a player has one tell to read at a time.
const sim::Mount& choose_mount(Agent& agent) {
    const sim::Tank& tank = agent.tank;
    if (!is_attacking(tank)) {
        agent.mind.aim.with_launcher =
            can_reach(agent, tank.launcher) && (tank.launcher.ready() || !can_reach(agent, tank.gun));
    }
    return agent.mind.aim.with_launcher ? tank.launcher : tank.gun;
}

/// As things stand this very tick, no wall or friend would take the shot.
bool line_is_safe(const Agent& agent, const Weapon& weapon) {
    const sim::Tank& tank = agent.tank;
    if (weapon.round == Round::lob) {
        return true;
    }
    const auto& mirror = agent.mind.senses.mirror;
    const Vec2 target = agent.target().position;
    const Vec2 muzzle_line =
        direction(tank.turret) *
        distance(tank.position, mirror ? mirror->bounce_point(tank.position, target) : target);
    return (mirror || agent.mind.senses.breaching ||
            agent.world.terrain.clear_between(tank.position, target)) &&
           !would_hit_friend(agent, weapon, tank.position + muzzle_line);
}

bool wants_to_fire(const Agent& agent, const sim::Mount& mount, Degrees off_aim) {
    if (mount.winding > 0) {
        return !mount.wound_up() || line_is_safe(agent, *mount.weapon);
    }
    const Senses& senses = agent.mind.senses;
    const bool shoots_now = agent.mind.tactic == Tactic::turn_shoot ||
                            agent.mind.tactic == Tactic::approach_shoot || !senses.has_shot;
    return mount.ready() && shoots_now && off_aim <= agent.tuning().fire_cone &&
           agent.tank.boost.winding == 0 &&
           agent.elapsed(senses.shot_since, agent.world.difficulty.reaction) &&
           !(senses.friend_in_way && mount.weapon->round == Round::shell) &&
           line_is_safe(agent, *mount.weapon);
}

void attack(Agent& agent, const sim::Mount& mount, Command& command) {
    Aim& aim = agent.mind.aim;
    const float attention = tick_seconds / std::max(agent.world.difficulty.reaction, tick_seconds);
    aim.target_velocity = mix(aim.target_velocity, agent.target().velocity, attention);

    const Vec2 point = aim_for(agent, *mount.weapon);
    const Degrees off_aim = std::abs(turn_between(agent.tank.turret, bearing(agent.tank.position, point)));
    const bool fires = wants_to_fire(agent, mount, off_aim);
    if (off_aim > agent.tuning().dead_band || fires || is_busy(mount)) {
        command.set_aim(point);
    }
    (aim.with_launcher ? command.missile : command.fire) = fires;
    if (fires && mount.wound_up()) {
        aim.error = agent.mind.random.spread(1);
    } else if (!fires && mount.ready() && off_aim <= agent.tuning().dead_band &&
               agent.elapsed(agent.mind.senses.shot_since, 1)) {
        aim.error *= 1 - attention; // its own error may be what puts a friend in the line
        if (agent.thawed() && !agent.mind.senses.friend_in_way) {
            command.set_aim(point); // and so may the dead band
        }
    }
}

/// Where a turret that sweeps should now point, off the line of its hull. It keeps to the battle's clock, so
/// a player can learn its beat.
Degrees sweep_angle(const Agent& agent) {
    const Degrees arc = std::max(agent.traits().sweep, 1.0F); // any less, and the laps would overflow
    const Degrees travelled =
        agent.tank.kind->turret_rate * agent.traits().patrol_pace * to_seconds(agent.now());
    if (arc >= 360) {
        return wrapped(travelled);
    }
    // There and back is one lap.
    return (std::abs(wrapped(travelled * 180 / arc + 90)) - 90) * arc / 180;
}

/// With nothing to shoot at, the turret shows what the tank has in mind.
void gaze(const Agent& agent, Command& command) {
    const sim::Tank& tank = agent.tank;
    const Mind& mind = agent.mind;
    const Awareness awareness = mind.senses.awareness;
    if (awareness == Awareness::contact || awareness == Awareness::pursuing) {
        command.set_aim(mind.senses.last_known);
        return;
    }
    if (awareness == Awareness::unaware && agent.traits().sweep > 0) {
        command.set_aim(tank.position + direction(tank.hull + sweep_angle(agent)) * gaze_reach);
        return;
    }
    const bool looks_round = awareness == Awareness::searching ||
                             (mind.journey.route.finished() && !agent.traits().ignores_player);
    const bool to_the_left = (agent.now() / glance_ticks + number_of(tank.id)) % 2 == 0;
    const Degrees glance =
        (to_the_left ? -glance_angle : glance_angle) * (awareness == Awareness::searching ? 1 : 0.4F);
    const Degrees ahead = awareness == Awareness::searching && !agent.mobile()
                              ? bearing(tank.position, mind.senses.last_known)
                              : tank.hull;
    command.set_aim(tank.position + direction(ahead + (looks_round ? glance : 0)) * gaze_reach);
}

bool lays_mine(const Agent& agent) {
    const sim::Tank& tank = agent.tank;
    if (tank.mines.winding > 0) {
        return true;
    }
    return tank.mines.ready() && agent.mind.senses.in_range &&
           std::ranges::none_of(agent.world.mines, [&](const sim::Mine& mine) {
               return distance(mine.position, tank.position) < agent.tuning().mine_spacing;
           });
}

bool fires_flare(const Agent& agent) {
    return agent.tank.flares.ready() &&
           std::ranges::any_of(agent.world.missiles, [&](const sim::Missile& missile) {
               return missile.target == agent.tank.id &&
                      missile.flight.age >= to_ticks(agent.world.difficulty.reaction) &&
                      distance(missile.flight.position, agent.tank.position) <= agent.tuning().flare_range;
           });
}

} // namespace

bool would_hit_friend(const Agent& agent, const Weapon& weapon, Vec2 point) {
    if (weapon.round != Round::shell) {
        return false;
    }
    const auto obstacle =
        sim::sweep(agent.world, sim::origin_of(agent.tank, weapon), agent.tank.position, point);
    const sim::Tank* struck = obstacle ? agent.world.living_tank(obstacle->body) : nullptr;
    return struck != nullptr && struck->team == agent.tank.team;
}

void work_weapons(Agent& agent, Command& command) {
    command.flare = fires_flare(agent);
    if (agent.startled()) {
        return;
    }
    command.mine = lays_mine(agent);
    if (const sim::Mount& mount = choose_mount(agent); can_reach(agent, mount)) {
        attack(agent, mount, command);
    } else {
        gaze(agent, command);
    }
}

bool has_run_at(const Agent& agent, const sim::Tank& target) {
    const Vec2 from = agent.tank.position;
    const float hulls = agent.tank.radius() + target.radius();
    const Vec2 impact = target.position - limited(target.position - from, hulls);
    const nav::Hull slimmed{agent.tank.radius() * run_width, agent.hull().size};
    return agent.mind.senses.in_sight &&
           distance(from, impact) <= sim::charge_reach(agent.world, agent.tank) &&
           nav::clear_way(agent.grid(), slimmed, from, impact);
}

bool work_ram(Agent& agent, Command& command) {
    const sim::Tank& tank = agent.tank;
    const Boost& boost = tank.kind->boost;
    if (tank.boost.active || tank.boost.meter < boost.restart) {
        return true;
    }
    const bool revving = tank.boost.winding > 0;
    if (!revving && (!sim::can_boost(tank) || agent.startled() || is_attacking(tank) ||
                     !has_run_at(agent, agent.target()) ||
                     sim::friend_in_the_way(agent.world, tank, agent.target().position))) {
        return false;
    }
    Vec2& line = agent.mind.aim.ram_line;
    if (!revving || to_seconds(tank.boost.winding) < boost.windup * agent.tuning().ram_commit) {
        line =
            normalized(straight_aim(agent, sim::top_speed(agent.world, tank) * boost.factor) - tank.position);
    }
    command.boost = revving || !face(agent, line, command);
    if (command.boost) {
        command.set_drive(line);
    }
    return true;
}

// Every wall face lies on a grid line, so each line beyond both tanks gives one heading to try:
// straight at the target's mirror image. The real shell's path then settles it.
std::optional<sim::Mirror> find_bank_shot(const sim::World& world, const sim::Tank& tank,
                                          const Weapon& weapon, const sim::Tank& target) {
    Lowest<std::optional<sim::Mirror>> shortest{.score = weapon.bounces > 0 ? sim::shell_reach(weapon) : 0};
    for (const Vec2 outwards : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const float first = std::ceil(std::max(dot(tank.position, outwards), dot(target.position, outwards)));
        for (int line = 0; line < farthest_wall; ++line) {
            const sim::Mirror mirror{outwards.x != 0,
                                     (first + static_cast<float>(line)) * (outwards.x + outwards.y)};
            const Vec2 image = mirror.image_of(target.position);
            if (distance(tank.position, image) >= shortest.score) {
                break;
            }
            const Vec2 bounce = mirror.bounce_point(tank.position, target.position);
            if (world.terrain.under(bounce + outwards / 2).bounces &&
                !world.terrain.under(bounce - outwards / 2).stops_shots &&
                sim::trace_shell(world, tank, weapon, bearing(tank.position, image)).body == target.id) {
                shortest.offer(mirror, distance(tank.position, image));
            }
        }
    }
    return shortest.thing;
}

} // namespace ib::ai
