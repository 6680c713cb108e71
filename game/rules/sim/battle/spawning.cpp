#include "rules/sim/battle/spawning.hpp"

namespace ib::sim {
namespace {

/// How long an attack with this wind-up must wait, so that it cannot strike in the opening grace.
Ticks grace_before(const World& world, const Tank& tank, Seconds windup) {
    if (tank.team != Team::enemy) {
        return 0;
    }
    return std::max(0, to_ticks(world.rules.battle.opening_grace) - to_ticks(windup) - world.tick);
}

/// Gives a tank the health, weapons and body of `kind`.
void equip(World& world, Tank& tank, const TankKind& kind) {
    const auto mounted = [&](const std::optional<Weapon>& weapon) {
        if (!weapon) {
            return Mount{};
        }
        const bool attacks = weapon->round != Round::flare;
        return Mount{.weapon = &*weapon,
                     .rounds = weapon->magazine,
                     .reloading = attacks ? grace_before(world, tank, weapon->windup) : 0};
    };
    tank.kind = &kind;
    tank.health = tank.max_health = kind.health;
    tank.gun = mounted(kind.gun);
    tank.launcher = mounted(kind.launcher);
    tank.mines = mounted(kind.mines);
    tank.flares = mounted(kind.flares);
    tank.boost = {.barred = kind.rams() ? grace_before(world, tank, kind.boost.windup) : 0};

    const Motion on_ground = kind.speed > 0 ? Motion::free : Motion::anchored;
    tank.body = world.physics.add_disc({.id = tank.id,
                                        .position = tank.position,
                                        .radius = kind.radius,
                                        .mass = kind.mass,
                                        .motion = tank.is_part() ? Motion::carried : on_ground});
}

Tank& add_tank(World& world, Tank tank, const TankKind& kind) {
    tank.id = world.new_id();
    tank.turret = tank.hull;
    tank.aim = tank.position + direction(tank.hull);
    tank.launch_random = world.random.fork();
    equip(world, tank, kind);
    return world.tanks.emplace_back(std::move(tank));
}

void add_parts(World& world, Id carrier_id) {
    for (const Part& part : find_by_id(world.tanks, carrier_id)->kind->parts) {
        Tank& carrier = *find_by_id(world.tanks, carrier_id); // afresh: adding a tank moves them all
        ++carrier.living_parts;
        const Vec2 offset{part.forward, part.right};
        add_tank(world,
                 {.team = carrier.team,
                  .position = carrier.position + rotated(offset, carrier.hull),
                  .hull = carrier.hull,
                  .mounted_on = carrier_id,
                  .mount_offset = offset},
                 *find_named(world.rules.enemies, part.kind));
    }
}

Degrees first_facing(const World& world, const EnemyPlacement& placement) {
    if (placement.facing) {
        return wrapped(*placement.facing);
    }
    for (const Tile stop : placement.patrol) {
        if (stop != placement.at) {
            return bearing(centre_of(placement.at), centre_of(stop));
        }
    }
    return bearing(start_of(placement), world.player().position);
}

} // namespace

Vec2 start_of(const EnemyPlacement& placement) {
    return centre_of(placement.at, placement.kind->size());
}

void spawn_player(World& world) {
    const TankKind& kind = world.level.player;
    Tank& player = add_tank(
        world, {.team = Team::friendly, .position = centre_of(world.level.start, kind.size())}, kind);
    const auto health = std::lround(static_cast<float>(kind.health) * world.difficulty.player_health);
    player.health = player.max_health = std::max(1, static_cast<int>(health));
}

void spawn_base(World& world) {
    const Objective& objective = world.level.objective;
    const TankKind& kind = world.rules.base;
    Tank& base =
        add_tank(world, {.team = Team::friendly, .position = centre_of(objective.at, kind.size())}, kind);
    if (objective.base_health > 0) {
        base.health = base.max_health = objective.base_health;
    }
    world.progress.base = base.id;
}

void spawn_enemy(World& world, const EnemyPlacement& placement) {
    const Tank& enemy = add_tank(world,
                                 {.team = Team::enemy,
                                  .placement = &placement,
                                  .position = start_of(placement),
                                  .hull = first_facing(world, placement)},
                                 *placement.kind);
    add_parts(world, enemy.id);
}

void begin_next_phase(World& world, Id boss) {
    Tank& tank = *find_by_id(world.tanks, boss);
    equip(world, tank, *find_named(world.rules.enemies, tank.kind->next_phase));
    add_parts(world, boss);
}

void spawn_prop(World& world, std::string_view kind_name, Vec2 position, const Tank* wreck_of) {
    const PropKind* kind = find_named(world.rules.props, kind_name);
    if (kind == nullptr) {
        return;
    }
    Prop prop{.id = world.new_id(), .kind = kind, .position = position, .health = kind->health};
    prop.body = world.physics.add_disc(
        {.id = prop.id, .position = position, .radius = kind->radius, .mass = kind->mass});
    if (wreck_of != nullptr) {
        prop.wreck_of = wreck_of->kind->sprite;
        prop.angle = wreck_of->hull;
        prop.body.set_velocity(wreck_of->body.velocity());
    }
    world.props.push_back(std::move(prop));
}

void spawn_pickup(World& world, std::string_view kind_name, Vec2 position) {
    if (const PickupKind* kind = find_named(world.rules.pickups, kind_name)) {
        world.pickups.push_back({.id = world.new_id(), .kind = kind, .position = position});
    }
}

} // namespace ib::sim
