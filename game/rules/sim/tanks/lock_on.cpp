#include "rules/sim/tanks/lock_on.hpp"

namespace ib::sim {
namespace {

void set_lock(World& world, Tank& tank, Id target) {
    if (target == tank.lock) {
        return;
    }
    if (tank.team == Team::friendly) {
        const bool gained = target != Id::none;
        const Tank* subject = gained ? world.living_tank(target) : &tank;
        world.post({.kind = gained ? EventKind::lock_gained : EventKind::lock_lost,
                    .at = subject->position,
                    .team = Team::enemy,
                    .subject = gained ? target : tank.lock});
    }
    tank.lock = target;
}

/// The candidate after the present lock; none if that is the only one.
Id next_lock(const std::vector<Id>& candidates, Id present) {
    const auto held = std::find(candidates.begin(), candidates.end(), present);
    if (held == candidates.end()) {
        return candidates.empty() ? Id::none : candidates.front();
    }
    if (candidates.size() == 1) {
        return Id::none;
    }
    return std::next(held) == candidates.end() ? candidates.front() : *std::next(held);
}

bool is_within(const Tank& tank, const Tank& other, float nearest, float farthest) {
    const float range = distance(tank.position, other.position);
    return range >= nearest && range <= farthest;
}

} // namespace

std::vector<Id> hostiles_within(const World& world, const Tank& tank, float nearest, float farthest) {
    std::vector<std::pair<float, Id>> ranked;
    for (const Tank& other : world.tanks) {
        if (other.team != tank.team && other.alive() && is_within(tank, other, nearest, farthest)) {
            ranked.emplace_back(distance(tank.position, other.position), other.id);
        }
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<Id> ids;
    ids.reserve(ranked.size());
    for (const auto& [range, id] : ranked) {
        ids.push_back(id);
    }
    return ids;
}

std::vector<Id> lock_candidates(const World& world, const Tank& tank) {
    const BattleTuning& tuning = world.rules.battle;
    std::vector<Id> candidates = hostiles_within(world, tank, tuning.lock_min_range, tuning.lock_max_range);
    // While its parts shield a boss, they are what there is to shoot.
    std::erase_if(candidates, [&](Id id) { return world.living_tank(id)->living_parts > 0; });
    return candidates;
}

const Tank* missile_target(const World& world, const Tank& tank, Vec2 aim) {
    if (const Tank* locked = world.living_tank(tank.lock)) {
        return locked;
    }
    const Tank* nearest = nullptr;
    float nearest_range = world.rules.battle.snap_radius;
    for (const Tank& other : world.tanks) {
        if (other.team != tank.team && other.alive() && other.living_parts == 0 &&
            distance(aim, other.position) <= nearest_range) {
            nearest = &other;
            nearest_range = distance(aim, other.position);
        }
    }
    return nearest;
}

void press_locks(World& world) {
    for (Tank& tank : world.tanks) {
        if (tank.command.unlock) {
            set_lock(world, tank, Id::none);
        }
        if (tank.command.lock) {
            set_lock(world, tank, next_lock(lock_candidates(world, tank), tank.lock));
        }
    }
}

void drop_stale_locks(World& world) {
    const BattleTuning& tuning = world.rules.battle;
    for (Tank& tank : world.tanks) {
        if (tank.lock == Id::none) {
            continue;
        }
        const Tank* target = world.living_tank(tank.lock);
        if (target == nullptr || !tank.alive() || target->living_parts > 0 ||
            !is_within(tank, *target, tuning.lock_min_range, tuning.lock_max_range)) {
            set_lock(world, tank, Id::none);
        }
    }
}

} // namespace ib::sim
