#include "rules/ai/attacking/gunnery.hpp"

#include "rules/ai/attacking/bank_shots.hpp"
#include "rules/sim/shots/ballistics.hpp"
#include "rules/sim/shots/sight.hpp"
#include "rules/sim/stats.hpp"

namespace ib::ai {
namespace {

/// A crew that is looking round turns its turret to a new quarter this often.
constexpr Ticks glance_ticks = 70;
constexpr Degrees glance_angle = 70;
/// An aim point far enough off, in tiles, that rounding it does not bend its bearing.
constexpr float gaze_reach = 8;

bool is_busy(const sim::Mount& mount) {
    return mount.winding > 0 || mount.salvo_left > 0;
}

Vec2 judged_velocity(const Crew& crew) {
    return crew.mind.aim.target_velocity *
           std::min(1.0F, crew.world.difficulty.leading * crew.traits().leading);
}

Vec2 with_error(const Crew& crew, Vec2 point) {
    const float accuracy = crew.mind.tactic == Tactic::turn_shoot ? 1 : crew.band().accuracy;
    const Degrees error = crew.mind.aim.error * crew.world.difficulty.aim_error * crew.traits().aim_error *
                          mix(1, crew.tuning().best_error, accuracy);
    return point + perpendicular(point - crew.tank.position) * (error * radians_per_degree);
}

Vec2 aim_for(const Crew& crew, const Weapon& weapon) {
    const Vec2 from = crew.tank.position;
    const Vec2 target = crew.target().position;
    if (weapon.round == Round::lob) {
        const Seconds flight = to_seconds(sim::lob_duration(weapon, distance(from, target)));
        return with_error(crew, target + judged_velocity(crew) * flight);
    }
    if (weapon.round != Round::shell) {
        return target; // a missile homes on whatever is at the aim point
    }
    const float speed = sim::shell_speed(crew.world, crew.tank, weapon);
    if (const auto& mirror = crew.mind.senses.mirror) {
        const Vec2 image = mirror->image_of(target);
        return with_error(crew,
                          sim::intercept_point(from, speed, image,
                                               mirror->image_of(target + judged_velocity(crew)) - image));
    }
    return straight_aim(crew, speed);
}

bool can_reach(const Crew& crew, const sim::Mount& mount) {
    const Senses& senses = crew.mind.senses;
    return mount.weapon != nullptr && senses.in_range &&
           (senses.in_sight || senses.breaching || mount.weapon->round == Round::lob ||
            (senses.mirror && mount.weapon->bounces > 0));
}

/// One turret serves both, so they take turns, and a player has one tell to read at a time.
const sim::Mount& choose_mount(Crew& crew) {
    const sim::Tank& tank = crew.tank;
    if (!is_attacking(tank)) {
        crew.mind.aim.with_launcher =
            can_reach(crew, tank.launcher) && (tank.launcher.ready() || !can_reach(crew, tank.gun));
    }
    return crew.mind.aim.with_launcher ? tank.launcher : tank.gun;
}

/// As things stand this very tick, no wall or friend would take the shot.
bool line_is_safe(const Crew& crew, const Weapon& weapon) {
    const sim::Tank& tank = crew.tank;
    if (weapon.round == Round::lob) {
        return true;
    }
    const auto& mirror = crew.mind.senses.mirror;
    const Vec2 target = crew.target().position;
    const Vec2 muzzle_line =
        direction(tank.turret) *
        distance(tank.position, mirror ? bounce_point(*mirror, tank.position, target) : target);
    return (mirror || crew.mind.senses.breaching ||
            crew.world.terrain.clear_between(tank.position, target)) &&
           !would_hit_friend(crew, weapon, tank.position + muzzle_line);
}

bool pulls_trigger(const Crew& crew, const sim::Mount& mount, Degrees off_aim) {
    if (mount.winding > 0) {
        const bool about_to_fire = mount.winding >= to_ticks(mount.weapon->windup);
        return !about_to_fire || line_is_safe(crew, *mount.weapon);
    }
    const Senses& senses = crew.mind.senses;
    const bool shoots_now = crew.mind.tactic == Tactic::turn_shoot ||
                            crew.mind.tactic == Tactic::approach_shoot || !senses.has_shot;
    return mount.ready() && shoots_now && off_aim <= crew.tuning().fire_cone &&
           crew.tank.boost.winding == 0 && crew.elapsed(senses.shot_since, crew.world.difficulty.reaction) &&
           !(senses.friend_in_way && mount.weapon->round == Round::shell) &&
           line_is_safe(crew, *mount.weapon);
}

void attack(Crew& crew, const sim::Mount& mount, Command& command) {
    Aim& aim = crew.mind.aim;
    const float attention = tick_seconds / std::max(crew.world.difficulty.reaction, tick_seconds);
    aim.target_velocity = mix(aim.target_velocity, crew.target().velocity, attention);

    const Vec2 point = aim_for(crew, *mount.weapon);
    const Degrees off_aim = std::abs(turn_between(crew.tank.turret, bearing(crew.tank.position, point)));
    const bool pulled = pulls_trigger(crew, mount, off_aim);
    if (off_aim > crew.tuning().dead_band || pulled || is_busy(mount)) {
        command.set_aim(point);
    }
    (aim.with_launcher ? command.missile : command.fire) = pulled;
    if (pulled && mount.winding >= to_ticks(mount.weapon->windup)) {
        aim.error = crew.mind.random.spread(1);
    } else if (!pulled && mount.ready() && off_aim <= crew.tuning().dead_band &&
               crew.elapsed(crew.mind.senses.shot_since, 1)) {
        aim.error *= 1 - attention; // its own error may be what puts a friend in the line
    }
}

/// With nothing to shoot at, the turret shows what the crew has in mind.
void gaze(const Crew& crew, Command& command) {
    const sim::Tank& tank = crew.tank;
    const Mind& mind = crew.mind;
    const Awareness awareness = mind.senses.awareness;
    if (awareness == Awareness::contact || awareness == Awareness::pursuing) {
        command.set_aim(mind.senses.last_known);
        return;
    }
    const bool looks_round =
        awareness == Awareness::searching || (mind.journey.route.finished() && !crew.traits().ignores_player);
    const bool to_the_left = (crew.now() / glance_ticks + number_of(tank.id)) % 2 == 0;
    const Degrees glance =
        (to_the_left ? -glance_angle : glance_angle) * (awareness == Awareness::searching ? 1 : 0.4F);
    const Degrees ahead = awareness == Awareness::searching && !crew.mobile()
                              ? bearing(tank.position, mind.senses.last_known)
                              : tank.hull;
    command.set_aim(tank.position + direction(ahead + (looks_round ? glance : 0)) * gaze_reach);
}

bool lays_mine(const Crew& crew) {
    const sim::Tank& tank = crew.tank;
    if (tank.mines.winding > 0) {
        return true;
    }
    return tank.mines.ready() && crew.mind.senses.in_range &&
           std::ranges::none_of(crew.world.mines, [&](const sim::Mine& mine) {
               return distance(mine.position, tank.position) < crew.tuning().mine_spacing;
           });
}

bool fires_flare(const Crew& crew) {
    return crew.tank.flares.ready() &&
           std::ranges::any_of(crew.world.missiles, [&](const sim::Missile& missile) {
               return missile.target == crew.tank.id &&
                      missile.flight.age >= to_ticks(crew.world.difficulty.reaction) &&
                      distance(missile.flight.position, crew.tank.position) <= crew.tuning().flare_range;
           });
}

} // namespace

bool would_hit_friend(const Crew& crew, const Weapon& weapon, Vec2 point) {
    if (weapon.round != Round::shell) {
        return false;
    }
    const auto obstacle =
        sim::sweep(crew.world, sim::origin_of(crew.tank, weapon), crew.tank.position, point);
    const sim::Tank* struck = obstacle ? crew.world.living_tank(obstacle->body) : nullptr;
    return struck != nullptr && struck->team == crew.tank.team;
}

bool is_attacking(const sim::Tank& tank) {
    return is_busy(tank.gun) || is_busy(tank.launcher);
}

Vec2 straight_aim(const Crew& crew, float speed) {
    return with_error(
        crew, sim::intercept_point(crew.tank.position, speed, crew.target().position, judged_velocity(crew)));
}

void work_weapons(Crew& crew, Command& command) {
    command.flare = fires_flare(crew);
    if (crew.startled()) {
        return;
    }
    command.mine = lays_mine(crew);
    if (const sim::Mount& mount = choose_mount(crew); can_reach(crew, mount)) {
        attack(crew, mount, command);
    } else {
        gaze(crew, command);
    }
}

} // namespace ib::ai
