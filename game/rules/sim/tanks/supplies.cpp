#include "rules/sim/tanks/supplies.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/rivals.hpp"

namespace ib::sim {
namespace {

/// The nearest player who is touching it and has a use for it. Null for none.
Tank* taker_of(World& world, const Pickup& pickup) {
    Lowest<Tank*> taker;
    for_each_player_in_turn(world, [&](Tank& player) {
        const bool wasted = pickup.kind->only_repairs() && wounds_of(player) == 0;
        if (player.alive() && !wasted && world.touches(player.position, player.radius(), pickup.position)) {
            taker.offer(&player, distance(player.position, pickup.position));
        }
    });
    return taker.thing;
}

void apply(World& world, Tank& tank, const PickupKind& kind) {
    heal(world, tank, kind.repair);
    tank.shield += to_ticks(kind.shield);
    tank.rapid_fire += to_ticks(kind.rapid_fire);
    tank.mines.rounds += kind.mines;
    tank.flares.rounds += kind.flares;
    if (kind.weapon && kind.rounds > 0) {
        const int kept = tank.special.weapon == &*kind.weapon ? tank.special.rounds : 0;
        tank.special = {.weapon = &*kind.weapon, .rounds = kept + kind.rounds};
    }
}

Tank* worst_hurt_friend(World& world, const Tank& mender) {
    const float range = mender.kind->repair.range;
    Tank* worst = nullptr;
    for (const Id id : world.physics.discs_near(mender.position, mender.position, range)) {
        Tank* other = find_by_id(world.tanks, id);
        if (other != nullptr && other != &mender && other->team == mender.team && other->alive() &&
            wounds_of(*other) > (worst != nullptr ? wounds_of(*worst) : 0) &&
            distance(mender.position, other->position) <= range &&
            world.terrain.clear_between(mender.position, other->position)) {
            worst = other;
        }
    }
    return worst;
}

} // namespace

void heal(World& world, Tank& tank, int amount) {
    const int gained = std::min(amount, wounds_of(tank));
    if (gained > 0 && tank.alive()) {
        tank.health += gained;
        world.post(EventKind::repaired, tank, static_cast<float>(gained));
    }
}

void collect_pickups(World& world) {
    for (Pickup& pickup : world.pickups) {
        if (Tank* player = taker_of(world, pickup)) {
            pickup.spent = true;
            world.post(
                {EventKind::picked_up, pickup.position, 0, player->team, pickup.id, pickup.kind->name});
            apply(world, *player, *pickup.kind);
        }
    }
}

void repair_friends(World& world) {
    for (Tank& tank : world.tanks) {
        const Repair& repair = tank.kind->repair;
        Tank* patient = repair.amount > 0 && tank.alive() ? worst_hurt_friend(world, tank) : nullptr;
        tank.repairing = patient != nullptr ? patient->id : Id::none;
        if (patient == nullptr) {
            tank.repair_progress = 0;
        } else if (++tank.repair_progress >= to_ticks(repair.interval)) {
            tank.repair_progress = 0;
            heal(world, *patient, repair.amount);
        }
    }
}

void wear_off_effects(World& world) {
    for (Tank& tank : world.tanks) {
        count_down(tank.shield);
        count_down(tank.rapid_fire);
        count_down(tank.mercy);
        tank.threat -= tank.threat * tick_seconds / world.rules.battle.together.threat_time;
    }
}

} // namespace ib::sim
