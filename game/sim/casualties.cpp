#include "sim/casualties.hpp"

#include "sim/spawning.hpp"

namespace ib::sim {
namespace {

void destroy(World& world, Tank& tank) {
    world.post(EventKind::tank_destroyed, tank, tank.radius());
    if (Tank* carrier = find_by_id(world.tanks, tank.mounted_on)) {
        --carrier->living_parts;
    } else {
        spawn_prop(world, tank.kind->wreck, tank.position, &tank);
        world.progress.destroyed += tank.team == Team::enemy ? 1 : 0;
        world.progress.marked_destroyed += tank.marked() ? 1 : 0;
    }
    // A part may hang over a wall or water; its boss is where the player can drive.
    const Tank* carrier = world.living_tank(tank.mounted_on);
    spawn_pickup(world, tank.kind->drop, carrier != nullptr ? carrier->position : tank.position);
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
    // By index, since a new phase adds its parts to the list.
    for (std::size_t index = 0; index < world.tanks.size(); ++index) {
        Tank& tank = world.tanks[index];
        if (tank.alive() || !tank.body) {
            continue;
        }
        if (tank.kind->next_phase.empty()) {
            destroy(world, tank);
        } else {
            spawn_pickup(world, tank.kind->drop, tank.position);
            begin_next_phase(world, tank.id);
            world.post(EventKind::phase_changed, world.tanks[index], world.tanks[index].radius());
        }
    }
    const Id player = world.player().id;
    std::erase_if(world.tanks, [&](const Tank& tank) { return !tank.alive() && tank.id != player; });
    erase_spent(world.shells, world.missiles, world.lobs, world.mines, world.flares, world.props,
                world.pickups);
}

} // namespace ib::sim
