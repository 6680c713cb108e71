#include "rules/sim/battle/waves.hpp"

#include "rules/sim/battle/spawning.hpp"

namespace ib::sim {
namespace {

bool is_due(const World& world, const Wave& wave) {
    const bool time_is_up = wave.after && world.tick - world.progress.last_wave >= to_ticks(*wave.after);
    // A wave that sets no condition comes once the field is clear.
    const bool counts_enemies = wave.when_left || !wave.after;
    return time_is_up || (counts_enemies && enemies_left(world) <= wave.when_left.value_or(0));
}

} // namespace

int enemies_left(const World& world) {
    const auto living = std::count_if(world.tanks.begin(), world.tanks.end(), [](const Tank& tank) {
        return tank.team == Team::enemy && !tank.is_part();
    });
    return static_cast<int>(living + std::ssize(world.progress.arrivals));
}

void call_in(World& world, const EnemyPlacement& enemy) {
    world.progress.arrivals.push_back(
        {.placement = &enemy, .wait = to_ticks(world.rules.battle.arrival_time)});
}

void call_wave(World& world, const Wave& wave) {
    Progress& progress = world.progress;
    ++progress.waves_called;
    progress.last_wave = world.tick;
    for (const EnemyPlacement& enemy : wave.enemies) {
        call_in(world, enemy);
    }
    for (const Placement& pickup : wave.pickups) {
        spawn_pickup(world, pickup.kind, centre_of(pickup.at));
    }
    world.post({.kind = EventKind::wave_announced,
                .at = world.player().position,
                .size = static_cast<float>(progress.waves_called)});
}

void bring_reinforcements(World& world) {
    Progress& progress = world.progress;
    if (world.outcome != Outcome::running) {
        progress.arrivals.clear();
        return;
    }
    for (Arrival& arrival : progress.arrivals) {
        if (count_down(arrival.wait)) {
            const std::size_t index = world.tanks.size();
            spawn_enemy(world, *arrival.placement);
            world.post(EventKind::tank_arrived, world.tanks[index], world.tanks[index].radius());
        }
    }
    std::erase_if(progress.arrivals, [](const Arrival& arrival) { return arrival.wait == 0; });

    const std::vector<Wave>& waves = world.level.waves;
    if (progress.waves_called < waves.size() && is_due(world, waves[progress.waves_called])) {
        call_wave(world, waves[progress.waves_called]);
    }
}

} // namespace ib::sim
