#include "rules/sim/shots/ordnance.hpp"

#include "rules/sim/shots/damage.hpp"

namespace ib::sim {
namespace {

bool is_trodden_on(const World& world, const Mine& mine) {
    const float reach = mine.origin.weapon->radius;
    const auto near = world.physics.discs_near(mine.position, mine.position, reach);
    return std::any_of(near.begin(), near.end(), [&](Id id) {
        const Tank* tank = world.living_tank(id);
        return tank != nullptr && tank->team != mine.origin.team &&
               distance(tank->position, mine.position) - tank->radius() <= reach &&
               world.terrain.clear_between(mine.position, tank->position);
    });
}

} // namespace

void move_lobs(World& world) {
    for (Lob& lob : world.lobs) {
        if (fall(lob.trajectory, *lob.origin.weapon)) {
            lob.spent = true;
            explode(world, explosion_of(lob.origin, lob.trajectory.position));
        }
    }
}

void watch_mines(World& world) {
    for (Mine& mine : world.mines) {
        const Weapon& weapon = *mine.origin.weapon;
        ++mine.age;
        if (!mine.fuse && mine.armed() && is_trodden_on(world, mine)) {
            mine.fuse = to_ticks(weapon.fuse);
        }
        if (mine.fuse && count_down(*mine.fuse)) {
            mine.spent = true;
            explode(world, explosion_of(mine.origin, mine.position));
        } else if (!mine.fuse && mine.age >= to_ticks(weapon.lifetime)) {
            mine.spent = true;
            world.post({EventKind::fizzled, mine.position, 0, mine.origin.team, mine.id, weapon.name});
        }
    }
}

void move_flares(World& world) {
    for (Flare& flare : world.flares) {
        const Vec2 next = flare.position + flare.velocity * tick_seconds;
        if (const auto wall = world.terrain.cast(flare.position, next)) {
            flare.velocity = reflected(flare.velocity, wall->normal);
        } else {
            flare.position = next;
        }
        flare.velocity = flare.velocity * (1 - flare.origin.weapon->air_drag * tick_seconds);
        flare.spent = count_down(flare.life);
    }
}

} // namespace ib::sim
