#include "base/core/lowest.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/relays.hpp"
#include "rules/sim/shots/sight.hpp"
#include "rules/sim/tanks/weapons.hpp"

#include <tuple>

namespace ib::sim {
namespace {

void set_lock(World& world, Tank& tank, Id target) {
    if (target == tank.lock) {
        return;
    }
    if (tank.is_player) {
        const bool gained = target != Id::none;
        world.post({.kind = gained ? EventKind::lock_gained : EventKind::lock_lost,
                    .at = gained ? locate(world, target)->position : tank.position,
                    .team = Team::enemy,
                    .subject = gained ? target : tank.lock,
                    .by = tank.id});
    }
    tank.lock = target;
}

/// While its parts shield a boss, they are what there is to shoot.
bool can_lock(const World& world, const Tank& tank, const Tank* target) {
    return target != nullptr && target->living_parts == 0 && !target->hidden_from(tank.team) &&
           in_lock_range(world.rules.battle, distance(tank.position, target->position));
}

bool can_lock(const World& world, const Tank& tank, const Relay* relay) {
    return relay != nullptr && tank.is_player &&
           in_lock_range(world.rules.battle, distance(tank.position, relay->position));
}

/// The candidate after the present lock; none if that is the only one.
Id next_lock(const std::vector<Id>& candidates, Id present) {
    if (candidates.empty()) {
        return Id::none;
    }
    const auto held = std::ranges::find(candidates, present);
    const Id next = candidates.end() - held > 1 ? *std::next(held) : candidates.front();
    return next == present ? Id::none : next;
}

Id candidate_nearest(const World& world, const Tank& tank, Vec2 point) {
    Lowest<Id> nearest{Id::none};
    for (const Id id : lock_candidates(world, tank)) {
        nearest.offer(id, distance(locate(world, id)->position, point));
    }
    return nearest.thing;
}

/// An aim point this near the hull's centre, in tiles, gives no direction.
constexpr float shortest_aim = 0.02F;

/// The heading that would hit the visible enemy nearest the line of `wanted`, or else `wanted`.
Degrees helped_aim(const World& world, const Tank& tank, Degrees wanted) {
    Lowest<Degrees> best{wanted, world.rules.battle.aim_help_cone};
    for (const Tank& other : world.tanks) {
        const Degrees error = std::abs(turn_between(wanted, bearing(tank.position, other.position)));
        if (other.team != tank.team && !other.hidden_from(tank.team) && error < best.score &&
            world.terrain.clear_between(tank.position, other.position)) {
            const Vec2 lead =
                intercept_point(tank.position, tank.gun.weapon->speed, other.position, other.velocity);
            best.offer(bearing(tank.position, lead), error);
        }
    }
    return best.thing;
}

Degrees wanted_heading(const World& world, Tank& tank) {
    if (const auto aim = tank.command.aim_point()) {
        tank.aim = *aim;
        if (distance(tank.position, *aim) < shortest_aim) {
            return tank.turret;
        }
        const Degrees wanted = bearing(tank.position, *aim);
        // Help only the cannon: a bent shot is aimed wide on purpose.
        const bool helped = world.assists.aim_help && tank.is_player && tank.gun.weapon != nullptr &&
                            tank.command.fire && !tank.command.missile;
        return helped ? helped_aim(world, tank, wanted) : wanted;
    }
    const auto target = locate(world, tank.lock);
    if (!target) {
        return tank.turret;
    }
    tank.aim = target->position;
    // Following the bearing's own swing as well keeps the turret from lagging while the tank circles.
    const Degrees now = bearing(tank.position, target->position);
    const Degrees before = bearing(tank.position - tank.velocity * tick_seconds,
                                   target->position - target->velocity * tick_seconds);
    return tank.turret + turn_between(before, now) +
           turn_between(tank.turret, before) * world.rules.battle.lock_tracking * tick_seconds;
}

} // namespace

std::vector<Id> hostiles_within(const World& world, const Tank& tank, float reach) {
    std::vector<std::tuple<float, std::size_t, Id>> ranked;
    for (const Tank& other : world.tanks) {
        if (other.team != tank.team && other.alive() && !other.hidden_from(tank.team) &&
            distance(tank.position, other.position) <= reach) {
            ranked.emplace_back(distance(tank.position, other.position), tie_rank(world, tank, other),
                                other.id);
        }
    }
    std::ranges::sort(ranked);
    std::vector<Id> ids;
    ids.reserve(ranked.size());
    for (const auto& [range, rank, id] : ranked) {
        ids.push_back(id);
    }
    return ids;
}

std::vector<Id> lock_candidates(const World& world, const Tank& tank) {
    std::vector<Id> candidates = hostiles_within(world, tank, world.rules.battle.lock_max_range);
    std::erase_if(candidates, [&](Id id) { return !can_lock(world, tank, world.living_tank(id)); });
    const auto range_of = [&](Id id) { return distance(tank.position, locate(world, id)->position); };
    for (const Relay& relay : world.relays) {
        if (can_lock(world, tank, &relay)) {
            candidates.insert(std::ranges::upper_bound(candidates, range_of(relay.id), {}, range_of),
                              relay.id);
        }
    }
    return candidates;
}

void press_locks(World& world) {
    for (Tank& tank : world.tanks) {
        if (tank.command.unlock) {
            set_lock(world, tank, Id::none);
        }
        if (tank.command.lock_at) {
            set_lock(world, tank, candidate_nearest(world, tank, tank.command.lock_at->point()));
        } else if (tank.command.lock) {
            set_lock(world, tank, next_lock(lock_candidates(world, tank), tank.lock));
        }
    }
}

void drop_stale_locks(World& world) {
    for (Tank& tank : world.tanks) {
        const auto holds = [&] {
            return can_lock(world, tank, world.living_tank(tank.lock)) ||
                   can_lock(world, tank, find_by_id(world.relays, tank.lock));
        };
        if (tank.lock != Id::none && !(tank.alive() && holds())) {
            set_lock(world, tank, Id::none);
        }
    }
}

void turn_turrets(World& world) {
    for (Tank& tank : world.tanks) {
        if (!tank.gun.aim_frozen() && !tank.launcher.aim_frozen()) {
            const Degrees wanted = wanted_heading(world, tank);
            tank.turret = turned_towards(tank.turret, wanted, turret_rate(world, tank) * tick_seconds);
        }
    }
}

} // namespace ib::sim
