#include "sim/tick.hpp"

#include "sim/battle/casualties.hpp"
#include "sim/battle/gates.hpp"
#include "sim/battle/objectives.hpp"
#include "sim/battle/props.hpp"
#include "sim/battle/waves.hpp"
#include "sim/shots/missiles.hpp"
#include "sim/shots/ordnance.hpp"
#include "sim/shots/shells.hpp"
#include "sim/tanks/driving.hpp"
#include "sim/tanks/lock_on.hpp"
#include "sim/tanks/supplies.hpp"
#include "sim/tanks/triggers.hpp"
#include "sim/tanks/turrets.hpp"

namespace ib::sim {
namespace {

/// Once the battle is over the clock stops and every crew stands down, but shots fly on.
void take_commands(World& world, std::span<const Command> commands) {
    const bool running = world.outcome == Outcome::running;
    world.tick += running ? 1 : 0;
    world.events.clear();
    for (std::size_t index = 0; index < world.tanks.size(); ++index) {
        world.tanks[index].command = running ? commands[index] : Command{};
    }
}

void move_bodies(World& world) {
    drive_tanks(world);
    world.physics.step();
    settle_tanks(world);
    settle_props(world);
}

void resolve_touches(World& world) {
    resolve_rams(world);
    collect_pickups(world);
    tread_on_switches(world);
}

void aim_and_fire(World& world) {
    press_locks(world);
    turn_turrets(world);
    work_triggers(world);
}

/// Flares and shells go before missiles, which they can still turn aside or bring down in this tick.
void move_rounds(World& world) {
    move_flares(world);
    move_shells(world);
    move_missiles(world);
    move_lobs(world);
    watch_mines(world);
}

} // namespace

void run_tick(World& world, std::span<const Command> commands) {
    take_commands(world, commands);
    wear_off_effects(world);
    move_bodies(world);
    resolve_touches(world);
    aim_and_fire(world);
    move_rounds(world);
    burn_fuses(world);
    repair_friends(world);
    clear_casualties(world);
    drop_stale_locks(world);
    bring_reinforcements(world);
    judge_battle(world);
}

} // namespace ib::sim
