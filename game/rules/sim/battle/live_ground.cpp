#include "rules/sim/battle/live_ground.hpp"

#include "rules/sim/ledger.hpp"
#include "rules/sim/shots/damage.hpp"

namespace ib::sim {
namespace {

void suffer(World& world, Tank& tank) {
    const TerrainKind& ground = world.terrain.under(tank.position);
    // It waits out the mercy after any other hit, rather than be shrugged off.
    if (!count_down(tank.ground_mercy) || !ground.hurts() || tank.mercy > 0) {
        return;
    }
    tank.ground_mercy = to_ticks(ground.damage_gap);
    const int health = tank.health;
    strike_from_below(world, tank, ground.damage);
    if (tank.health < health) {
        note_manner(world, tank, Manner::ground);
        world.post({EventKind::ground_hurt, tank.position, tank.hull, tank.team, tank.id, ground.name});
    }
}

} // namespace

void carry_mines(World& world) {
    for (Mine& mine : world.mines) {
        const Vec2 carry = world.terrain.carry_at(mine.position);
        const Vec2 rim = mine.position + normalized(carry) * world.rules.battle.touch_radius;
        const Vec2 next = mine.position + carry * tick_seconds;
        if (!world.terrain.under(rim).stops_tanks && !world.terrain.under(next).stops_tanks) {
            mine.position = next;
        }
    }
}

void suffer_the_ground(World& world) {
    if (!world.terrain.lively()) {
        return;
    }
    for (Tank& tank : world.tanks) {
        if (tank.alive() && !tank.is_part()) {
            suffer(world, tank);
        }
    }
    for (Prop& prop : world.props) {
        if (world.terrain.under(prop.position).hurts()) {
            break_prop(prop);
        }
    }
    for (Mine& mine : world.mines) {
        if (!mine.fuse && world.terrain.under(mine.position).hurts()) {
            mine.fuse = to_ticks(mine.origin.weapon->fuse);
        }
    }
}

} // namespace ib::sim
