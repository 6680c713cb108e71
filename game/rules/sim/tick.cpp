#include "rules/sim/tick.hpp"

#include "base/core/contract.hpp"
#include "rules/sim/battle/casualties.hpp"
#include "rules/sim/battle/escorts.hpp"
#include "rules/sim/battle/live_ground.hpp"
#include "rules/sim/battle/objectives.hpp"
#include "rules/sim/battle/props.hpp"
#include "rules/sim/battle/puzzles.hpp"
#include "rules/sim/battle/regrouping.hpp"
#include "rules/sim/battle/revival.hpp"
#include "rules/sim/battle/spawning.hpp"
#include "rules/sim/darkness.hpp"
#include "rules/sim/shots/defences.hpp"
#include "rules/sim/shots/rounds.hpp"
#include "rules/sim/switches.hpp"
#include "rules/sim/tanks/driving.hpp"
#include "rules/sim/tanks/supplies.hpp"
#include "rules/sim/tanks/weapons.hpp"
#include "rules/sim/triggers/evaluator.hpp"

namespace ib::sim {
namespace {

/// The dead take no commands. Once the battle is over nobody does and the clock stops, but shots fly on.
void take_commands(World& world, std::span<const Command> commands) {
    expects(commands.size() == world.tanks.size(), "each tank has one command");
    const bool running = world.outcome == Outcome::running;
    world.tick += running ? 1 : 0;
    world.events.clear();
    for (std::size_t index = 0; index < world.tanks.size(); ++index) {
        Tank& tank = world.tanks[index];
        tank.command = running && tank.alive() ? commands[index] : Command{};
    }
}

void stand_walls(World& world) {
    Walls& walls = world.terrain.walls();
    walls.drop_unneeded();
    for (const Tank& tank : world.tanks) {
        if (tank.mobile()) {
            walls.stand_near(tank.position, tank.radius());
        }
    }
    for (const Prop& prop : world.props) {
        walls.stand_near(prop.position, prop.kind->radius);
    }
}

void move_bodies(World& world) {
    world.terrain.lift_expired();
    drive_tanks(world);
    stand_walls(world);
    world.physics.step();
    settle_tanks(world);
    settle_props(world);
    carry_mines(world);
}

void resolve_touches(World& world) {
    resolve_rams(world);
    suffer_the_ground(world);
    collect_pickups(world);
    tread_on_switches(world);
    bring_escorts_home(world);
}

void aim_and_fire(World& world) {
    choose_laws(world);
    press_locks(world);
    turn_turrets(world);
    fire_weapons(world);
}

/// Flares and shells go before missiles, which they can still turn aside or bring down in this tick.
void move_rounds(World& world) {
    move_flares(world);
    move_shells(world);
    move_missiles(world);
    move_lobs(world);
    watch_mines(world);
}

/// The one point at which things die: until here a hit only lowers health, and from here nothing moves or
/// fires. A referee's answer to a death may cause more, and each falls before the next answer, as released
/// replays have it.
void settle_tick(World& world, std::span<const Command> seats, Referee* referee) {
    clear_casualties(world);
    regrow_parts(world);
    bring_reinforcements(world);
    run_triggers(world);
    tend_wrecks(world);
    regroup(world);
    watch_puzzle(world);
    judge_battle(world);
    if (referee == nullptr) {
        return;
    }
    // By index and by copy, since both steps can post more events.
    for (std::size_t index = 0; index < world.events.size(); ++index) { // NOLINT(modernize-loop-convert)
        referee->react(world, Event(world.events[index]));
        clear_casualties(world);
    }
    referee->rule(world, seats);
    clear_casualties(world);
}

template <class... Lists>
bool ids_rise(const Lists&... lists) {
    const auto out_of_order = [](const auto& thing, const auto& next) { return thing.id >= next.id; };
    return ((std::ranges::adjacent_find(lists, out_of_order) == lists.end()) && ...);
}

} // namespace

void run_tick(World& world, std::span<const Command> commands, Referee* referee) {
    take_commands(world, commands);
    wear_off_effects(world);
    move_bodies(world);
    resolve_touches(world);
    work_shutters(world);
    aim_and_fire(world);
    move_rounds(world);
    burn_fuses(world);
    repair_friends(world);
    settle_tick(world, commands.first(world.seats), referee);
    spread_light(world);
    expects(ids_rise(world.tanks, world.shells, world.missiles, world.lobs, world.mines, world.flares,
                     world.props, world.pickups),
            "every list is in rising order of id");
}

} // namespace ib::sim
