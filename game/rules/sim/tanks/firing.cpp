#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/launching.hpp"
#include "rules/sim/tanks/weapons.hpp"

namespace ib::sim {
namespace {

void announce(World& world, EventKind kind, const Tank& tank, const Weapon& weapon, float size = 0) {
    world.post({kind, tank.position, tank.turret, tank.team, tank.id, weapon.name, size});
}

void refill(World& world, const Tank& tank, Mount& mount) {
    const Weapon& weapon = *mount.weapon;
    if (weapon.refill <= 0 || mount.rounds >= weapon.magazine) {
        mount.refilled = 0;
    } else if (++mount.refilled >= to_ticks(weapon.refill)) {
        mount.refilled = 0;
        ++mount.rounds;
        if (weapon.round == Round::missile) {
            announce(world, EventKind::missile_loaded, tank, weapon);
        }
    }
}

void begin_salvo(World& world, Tank& tank, Mount& mount) {
    const Weapon& weapon = *mount.weapon;
    const bool endless = world.assists.endless_missiles && tank.is_player && &mount == &tank.launcher;
    if (mount.rounds > 0 && !endless) {
        --mount.rounds;
    }
    ++tank.shots;
    mount.winding = 0;
    mount.reloading = reload_ticks(world, tank, weapon);
    mount.salvo_left = weapon.salvo;
    mount.salvo_wait = 0;
}

void wind_up(World& world, Tank& tank, Mount& mount) {
    const Weapon& weapon = *mount.weapon;
    if (mount.winding == 0 && weapon.windup > 0) {
        announce(world, EventKind::windup_began, tank, weapon, weapon.windup);
    }
    if (mount.wound_up()) {
        begin_salvo(world, tank, mount);
    } else {
        ++mount.winding;
    }
}

void continue_salvo(World& world, Tank& tank, Mount& mount) {
    const Weapon& weapon = *mount.weapon;
    count_down(mount.salvo_wait);
    while (mount.salvo_left > 0 && mount.salvo_wait == 0) {
        launch(world, tank, weapon, weapon.salvo - mount.salvo_left);
        --mount.salvo_left;
        mount.salvo_wait = to_ticks(weapon.salvo_gap);
    }
}

void work(World& world, Tank& tank, Mount& mount, bool pressed) {
    if (mount.weapon == nullptr) {
        return;
    }
    const bool ready = mount.ready();
    count_down(mount.reloading);
    if (pressed && ready) {
        wind_up(world, tank, mount);
    } else {
        mount.winding = 0;
        if (pressed && !mount.has_rounds() && mount.reloading == 0 && tank.is_player) {
            announce(world, EventKind::out_of_ammo, tank, *mount.weapon);
            mount.reloading = reload_ticks(world, tank, *mount.weapon); // one click, not one a tick
        }
    }
    continue_salvo(world, tank, mount);
    if (&mount != &tank.special) {
        refill(world, tank, mount);
    }
}

} // namespace

void fire_weapons(World& world) {
    for_each_in_turn(world, [&](Tank& tank) {
        const Command& command = tank.command;
        const bool has_special = tank.special.weapon != nullptr;
        work(world, tank, tank.gun, command.fire);
        work(world, tank, tank.launcher, command.missile && !has_special);
        work(world, tank, tank.special, command.missile);
        work(world, tank, tank.mines, command.mine);
        work(world, tank, tank.flares, command.flare);
        if (has_special && tank.special.rounds == 0 && tank.special.salvo_left == 0) {
            tank.launcher.reloading = tank.special.reloading;
            tank.special = {};
        }
    });
}

} // namespace ib::sim
