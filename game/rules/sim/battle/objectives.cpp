#include "rules/sim/battle/objectives.hpp"

namespace ib::sim {
namespace {

/// All the level's enemies, or only its marked ones, in waves to come too.
int count_enemies(const Level& level, bool marked_only) {
    const auto count_in = [&](const std::vector<EnemyPlacement>& enemies) {
        return static_cast<int>(marked_only ? std::ranges::count(enemies, true, &EnemyPlacement::marked)
                                            : std::ssize(enemies));
    };
    int total = count_in(level.enemies);
    for (const Wave& wave : level.waves) {
        total += count_in(wave.enemies);
    }
    return total;
}

bool is_at_exit(const World& world, const Tank& tank) {
    return world.touches(tank.position, tank.radius(), centre_of(world.level.objective.at));
}

Defeat defeat_of(const World& world) {
    const Site site = site_of(world.level.objective.goal);
    if (std::ranges::none_of(world.players(), &Tank::alive)) {
        return Defeat::destroyed;
    }
    if (site == Site::base && world.living_tank(world.progress.base) == nullptr) {
        return Defeat::base_lost;
    }
    if (world.progress.escorts_lost > 0) {
        return Defeat::escort_lost;
    }
    const auto has_escaped = [&](const Tank& tank) { return tank.is_wanted() && is_at_exit(world, tank); };
    if (site == Site::convoy_exit && std::ranges::any_of(world.tanks, has_escaped)) {
        return Defeat::convoy_escaped;
    }
    return Defeat::none;
}

} // namespace

ObjectiveState objective_state(const World& world) {
    const Level& level = world.level;
    ObjectiveState state{.goal = level.objective.goal,
                         .wave = static_cast<int>(world.progress.waves_called),
                         .waves = static_cast<int>(level.waves.size()),
                         .defeat = world.progress.defeat,
                         .base = world.progress.base};
    switch (victory_in(state.goal)) {
    case Victory::all_destroyed:
        state.done = world.progress.destroyed;
        state.total = count_enemies(level, false);
        break;
    case Victory::marked_destroyed:
        state.done = world.progress.marked_destroyed;
        state.total = count_enemies(level, true);
        break;
    case Victory::exit_reached:
        state.done = std::ranges::any_of(world.players(),
                                         [&](const Tank& player) { return is_at_exit(world, player); })
                         ? 1
                         : 0;
        state.total = 1;
        break;
    case Victory::time_lasted:
        state.total = (to_ticks(level.objective.seconds) + ticks_per_second - 1) / ticks_per_second;
        state.done =
            world.tick >= to_ticks(level.objective.seconds) ? state.total : world.tick / ticks_per_second;
        break;
    case Victory::escorts_home:
        state.done = static_cast<int>(std::ranges::count(world.tanks, true, &Tank::home));
        state.total = static_cast<int>(std::ranges::count_if(world.tanks, &Tank::is_escort)) +
                      world.progress.escorts_lost;
        break;
    }
    if (const Site site = site_of(state.goal); site == Site::exit || site == Site::convoy_exit) {
        state.exit = centre_of(level.objective.at);
    }
    return state;
}

void judge_battle(World& world) {
    if (world.outcome != Outcome::running) {
        return;
    }
    // A level with nothing to do runs on, so that an empty map can be driven round.
    const ObjectiveState state = objective_state(world);
    if (state.total > 0 && state.done >= state.total) {
        world.outcome = Outcome::won;
        world.post(EventKind::battle_won, world.first_living_player());
    } else if (const Defeat defeat = defeat_of(world); defeat != Defeat::none) {
        world.outcome = Outcome::lost;
        world.progress.defeat = defeat;
        world.post(EventKind::battle_lost, world.first_living_player());
    }
}

} // namespace ib::sim
