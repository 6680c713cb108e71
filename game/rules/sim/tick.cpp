#include "rules/sim/tick.hpp"

#include "rules/sim/battle/casualties.hpp"
#include "rules/sim/battle/gates.hpp"
#include "rules/sim/battle/objectives.hpp"
#include "rules/sim/battle/props.hpp"
#include "rules/sim/battle/waves.hpp"
#include "rules/sim/shots/missiles.hpp"
#include "rules/sim/shots/ordnance.hpp"
#include "rules/sim/shots/shells.hpp"
#include "rules/sim/tanks/driving.hpp"
#include "rules/sim/tanks/lock_on.hpp"
#include "rules/sim/tanks/supplies.hpp"
#include "rules/sim/tanks/triggers.hpp"
#include "rules/sim/tanks/turrets.hpp"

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
