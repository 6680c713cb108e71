#include "rules/sim/battle/spawning.hpp"

#include "base/core/contract.hpp"
#include "rules/sim/battle/groundworks.hpp"
#include "rules/sim/darkness.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/tanks/elbow_room.hpp"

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

    give_body(world, tank);
    land(world, tank);
}

Tank& add_tank(World& world, Tank tank, const TankKind& kind) {
    tank.id = world.new_id();
    tank.turret = tank.hull;
    tank.aim = tank.position + direction(tank.hull);
    tank.launch_random = world.random.fork();
    equip(world, tank, kind);
    return world.tanks.emplace_back(std::move(tank));
}

Tank& add_part(World& world, Id carrier_id, const TankKind& kind, Vec2 offset) {
    Tank& carrier = *find_by_id(world.tanks, carrier_id);
    ++carrier.living_parts;
    return add_tank(world,
                    {.team = carrier.team,
                     .position = carrier.position + rotated(offset, carrier.hull),
                     .hull = carrier.hull,
                     .mounted_on = carrier_id,
                     .mount_offset = offset},
                    kind);
}

void add_parts(World& world, Id carrier_id) {
    for (const Part& part : find_by_id(world.tanks, carrier_id)->kind->parts) {
        add_part(world, carrier_id, *find_named(world.rules.enemies, part.kind), {part.forward, part.right});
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
    const Vec2 start = start_of(placement);
    return placement.team == Team::enemy ? bearing(start, world.nearest_player(start).position) : 0;
}

/// `start` counts the level's from 0. For one that it lacks, it is the first.
void spawn_player(World& world, const TankKind& kind, Team team, std::size_t start) {
    const Level& level = world.level;
    const bool has_its_own = start > 0 && start <= level.later_starts.size();
    const Start place = has_its_own ? level.later_starts[start - 1] : Start{level.start};
    const Vec2 position = centre_of(place.at, level.player.size());
    const Vec2 middle = corner_of({level.terrain.width(), level.terrain.height()}) / 2;
    const Degrees facing = level.is_arena() ? bearing(position, middle) : level.start_facing;
    Tank& player = add_tank(world,
                            {.team = team,
                             .is_player = true,
                             .start = start,
                             .position = position,
                             .hull = wrapped(place.facing.value_or(facing))},
                            kind);
    const auto health = std::lround(static_cast<float>(kind.health) * world.difficulty.player_health);
    player.health = player.max_health = std::max(1, static_cast<int>(health));
    // Rivals fire when they please, so their opening grace is a shield.
    player.shield = level.is_arena() ? to_ticks(world.rules.battle.opening_grace) : 0;
}

/// They take the first ids, by seat. In an arena their bodies are made in order of start, since Box2D
/// follows that order.
void spawn_players(World& world, const Conditions& conditions) {
    const bool arena = world.level.is_arena();
    const std::vector<std::size_t> dealt = deal_starts(world.level, conditions);
    for (std::size_t start = 0; start < most_seats; ++start) {
        const Seat seat = arena ? static_cast<Seat>(std::ranges::find(dealt, start) - dealt.begin()) : start;
        if (seat < world.seats) {
            world.last_id = static_cast<Id>(seat);
            spawn_player(world, conditions.tanks.empty() ? world.level.player : conditions.tanks[seat],
                         arena ? side_of(seat, conditions.teams) : Team::friendly, start);
            std::ranges::sort(world.tanks, {}, &Tank::id);
        }
    }
    world.last_id = static_cast<Id>(world.seats);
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

/// Or an ally. With its parts, if it has any.
void spawn_enemy(World& world, const EnemyPlacement& placement) {
    const Tank& enemy = add_tank(world,
                                 {.team = placement.team,
                                  .placement = &placement,
                                  .position = start_of(placement),
                                  .hull = first_facing(world, placement)},
                                 *placement.kind);
    add_parts(world, enemy.id);
}

/// The order in which bodies are made shapes a battle, so a map of an ordinary size keeps the order that it
/// has always had.
Walls::Bodies wall_bodies(const World& world) {
    constexpr int ordinary_area = 64 * 64;
    const bool large = world.level.terrain.width() * world.level.terrain.height() > ordinary_area;
    return large && world.rules_at_least(2) ? Walls::Bodies::near_movers : Walls::Bodies::everywhere;
}

} // namespace

World::World(const Rules& battle_rules, const Level& battle_level, const Conditions& conditions)
    : rules(battle_rules), level(battle_level), script(script_of(level, rules)),
      difficulty(conditions.difficulty), assists(conditions.assists), seats(conditions.seats),
      friendly_fire(conditions.friendly_fire), rules_version(conditions.rules_version),
      random(conditions.seed), terrain(rules, level.terrain, physics, wall_bodies(*this)) {
    story.objective = level.objective; // first, since tanks keep off an exit
    spawn_players(*this, conditions);
    for (const EnemyPlacement& enemy : level.enemies) {
        spawn_enemy(*this, enemy);
    }
    if (site_of(level.objective.goal) == Site::base) {
        spawn_base(*this);
    }
    for (const EnemyPlacement& ally : level.allies) {
        spawn_enemy(*this, ally);
    }
    for (const Placement& prop : level.props) {
        place_prop(*this, prop);
    }
    for (const Placement& pickup : level.pickups) {
        place_pickup(*this, pickup);
    }
    for (const Script::Switch& plate : script.switches) {
        switches.push_back({centre_of(plate.at), plate.tag, plate.opens});
    }
    for (Tank& player : players()) {
        if (player.start > level.later_starts.size()) {
            move_to_free_place(*this, player, player.position); // with none, it shares the start
        }
    }
    for (Tank& tank : tanks) {
        if (tank.is_extra()) {
            move_to_free_place(*this, tank, tank.position);
        }
    }
    begin_night(*this);
    begin_story(*this);
}

Vec2 start_of(const EnemyPlacement& placement) {
    return centre_of(placement.at, placement.kind->size());
}

void give_body(World& world, Tank& tank) {
    const TankKind& kind = *tank.kind;
    const Motion on_ground = kind.speed > 0 ? Motion::free : Motion::anchored;
    const Crew crew = tank.is_player ? Crew::player : (tank.is_ally() ? Crew::ally : Crew::other);
    tank.body = world.physics.add_disc({.id = tank.id,
                                        .position = tank.position,
                                        .radius = kind.radius,
                                        .mass = kind.mass,
                                        .motion = tank.is_part() ? Motion::carried : on_ground,
                                        .crew = crew});
}

void begin_next_phase(World& world, Id boss) {
    Tank& tank = *find_by_id(world.tanks, boss);
    equip(world, tank, *find_named(world.rules.enemies, tank.kind->next_phase));
    tank.stumps.clear();
    tank.felled_by_bend = false;
    ++tank.phase;
    if (!tank.is_part()) {
        world.progress.phase = std::max(world.progress.phase, tank.phase);
    }
    add_parts(world, boss);
}

void regrow_parts(World& world) {
    std::vector<std::pair<Id, Stump>> grown;
    for (Tank& tank : world.tanks) {
        for (Stump& stump : tank.stumps) {
            if (count_down(stump.wait)) {
                grown.emplace_back(tank.id, stump);
            }
        }
        std::erase_if(tank.stumps, [](const Stump& stump) { return stump.wait == 0; });
    }
    for (const auto& [boss, stump] : grown) {
        const Tank& part = add_part(world, boss, *stump.kind, stump.offset);
        world.post(EventKind::tank_arrived, part, part.radius());
    }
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

void place_prop(World& world, const Placement& prop) {
    if (const PropKind* kind = find_named(world.rules.props, prop.kind);
        kind != nullptr && kind->is_relay()) {
        world.relays.push_back({world.new_id(), kind, centre_of(prop.at), prop.link});
    } else {
        spawn_prop(world, prop.kind, centre_of(prop.at));
        world.props.back().tag = prop.tag;
    }
}

void spawn_pickup(World& world, std::string_view kind_name, Vec2 position) {
    if (const PickupKind* kind = find_named(world.rules.pickups, kind_name)) {
        world.pickups.push_back({.id = world.new_id(), .kind = kind, .position = position});
    }
}

void place_pickup(World& world, const Placement& pickup) {
    spawn_pickup(world, pickup.kind, centre_of(pickup.at));
    world.pickups.back().tag = pickup.tag;
}

int enemies_left(const World& world) {
    const auto living = std::ranges::count_if(
        world.tanks, [](const Tank& tank) { return tank.team == Team::enemy && !tank.is_part(); });
    const auto landing = std::ranges::count_if(world.progress.arrivals, [](const Arrival& arrival) {
        return arrival.placement->team == Team::enemy;
    });
    return static_cast<int>(living + landing);
}

void call_in(World& world, const EnemyPlacement& enemy) {
    world.progress.arrivals.push_back(
        {.placement = &enemy, .wait = to_ticks(world.rules.battle.arrival_time)});
}

void announce_wave(World& world) {
    Progress& progress = world.progress;
    ++progress.waves_called;
    progress.last_wave = world.tick;
    world.post({.kind = EventKind::wave_announced,
                .at = world.first_living_player().position,
                .size = static_cast<float>(progress.waves_called)});
}

void bring_reinforcements(World& world) {
    Progress& progress = world.progress;
    if (world.outcome != Outcome::running) {
        progress.arrivals.clear();
        progress.groundworks.clear();
        return;
    }
    finish_groundworks(world); // first, since tanks may land on it
    for (Arrival& arrival : progress.arrivals) {
        if (count_down(arrival.wait)) {
            const std::size_t index = world.tanks.size();
            spawn_enemy(world, *arrival.placement);
            push_aside_those_under(world, world.tanks[index]);
            world.post(EventKind::tank_arrived, world.tanks[index], world.tanks[index].radius());
        }
    }
    std::erase_if(progress.arrivals, [](const Arrival& arrival) { return arrival.wait == 0; });
}

} // namespace ib::sim
