#include "rules/sim/battle/casualties.hpp"

#include "rules/sim/battle/spawning.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/defences.hpp"
#include "rules/sim/tanks/weapons.hpp"

namespace ib::sim {
namespace {

constexpr float drop_clearance = 1; // tiles beyond the hull

/// Under a boss that will drive off it. One that never moves throws it clear, as nearly towards a player as
/// the ground allows.
Vec2 drop_place(const World& world, const Tank& boss) {
    if (boss.kind->speed > 0) {
        return boss.position;
    }
    const Degrees towards_player = bearing(boss.position, world.nearest_player(boss.position).position);
    for (const Degrees turn : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F, 135.0F, -135.0F, 180.0F}) {
        const Vec2 place =
            boss.position + direction(towards_player + turn) * (boss.radius() + drop_clearance);
        if (!world.terrain.under(place).stops_tanks) {
            return place;
        }
    }
    return boss.position;
}

void destroy(World& world, Tank& tank) {
    world.post(EventKind::tank_destroyed, tank, tank.radius());
    world.tally.kills += is_fair_game(world, tank) ? 1 : 0;
    if (Tank* carrier = find_by_id(world.tanks, tank.mounted_on)) {
        --carrier->living_parts;
        if (tank.kind->regrow > 0 && !tank.felled_by_bend) {
            carrier->stumps.push_back({tank.kind, tank.mount_offset, regrow_ticks(world, *tank.kind)});
        }
    } else {
        if (!tank.is_player || world.seats == 1) { // among friends the tank itself stays, and blocks nothing
            spawn_prop(world, tank.kind->wreck, tank.position, &tank);
        }
        tank.contribution.downs += tank.is_player ? 1 : 0;
        world.story.of(tank.tag()).extras_destroyed += tank.is_extra() ? 1 : 0;
        world.progress.destroyed += tank.team == Team::enemy ? 1 : 0;
        world.progress.marked_destroyed += tank.is_wanted() ? 1 : 0;
        world.progress.escorts_lost += tank.is_escort() ? 1 : 0;
    }
    burst(world, tank);
    // A part may hang over a wall or water; its boss is where a player can drive.
    const Tank* carrier = world.living_tank(tank.mounted_on);
    spawn_pickup(world, tank.kind->drop, carrier != nullptr ? drop_place(world, *carrier) : tank.position);
    tank.body = {};
    tank.velocity = {};
    tank.boost = {};
}

template <class... Lists>
void erase_spent(Lists&... lists) {
    (std::erase_if(lists, [](const auto& thing) { return thing.spent; }), ...);
}

} // namespace

void clear_casualties(World& world) {
    bool any_destroyed = false;
    // By index, since a new phase adds its parts to the list.
    for (std::size_t index = 0; index < world.tanks.size(); ++index) {
        Tank& tank = world.tanks[index];
        if (tank.alive() || !tank.body) {
            continue;
        }
        if (tank.kind->next_phase.empty()) {
            destroy(world, tank);
            any_destroyed = true;
        } else {
            spawn_pickup(world, tank.kind->drop, drop_place(world, tank));
            begin_next_phase(world, tank.id);
            world.post(EventKind::phase_changed, world.tanks[index], world.tanks[index].radius());
        }
    }
    if (any_destroyed) {
        std::erase_if(world.tanks, [](const Tank& tank) { return !tank.alive() && !tank.is_player; });
    }
    erase_spent(world.shells, world.missiles, world.lobs, world.mines, world.flares, world.props,
                world.pickups);
    drop_stale_locks(world);
}

} // namespace ib::sim
