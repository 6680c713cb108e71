#include "rules/sim/battle/objectives.hpp"

#include "rules/sim/rivals.hpp"

namespace ib::sim {
namespace {

constexpr std::size_t most_markers = 32;

bool is_at_exit(const World& world, const Tank& tank) {
    const bool is_a_wreck =
        !tank.alive() && tank.last_hit != world.tick; // one that dies on the exit has made it
    return !is_a_wreck && world.touches(tank.position, tank.radius(), centre_of(world.objective().at));
}

Defeat defeat_of(const World& world) {
    const Site site = site_of(world.objective().goal);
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
    return world.story.hopeless ? Defeat::hopeless : Defeat::none;
}

/// A tank that is pointed out shows as marked instead.
std::vector<MarkerState> markers_of(const World& world) {
    const Objective& objective = world.objective();
    std::vector<MarkerState> markers;
    if (objective.marker) {
        markers.push_back({centre_of(*objective.marker)});
    }
    const auto point_out = [&](const auto& things, bool to_shoot, auto is_wanted) {
        for (const auto& thing : things) {
            if (thing.tag == objective.target && is_wanted(thing) && markers.size() < most_markers) {
                markers.push_back({thing.position, to_shoot});
            }
        }
    };
    if (objective.target != Tag::none) {
        point_out(world.pickups, false, [](const Pickup& pickup) { return !pickup.spent; });
        point_out(world.props, true, [](const Prop& prop) { return !prop.fuse; });
        point_out(world.switches, true, [](const Switch& plate) { return !plate.pressed; });
    }
    return markers;
}

/// How many of the things that are pointed out have met the fate that a trigger waits for them all to meet.
Share headway_on_targets(const World& world) {
    const Tag target = world.objective().target;
    if (target == Tag::none) {
        return {};
    }
    Share headway;
    const auto note = [&](const Condition& test) {
        if (const auto* met = test.as<when::Met>(); met != nullptr && met->tag == target && met->count == 0) {
            headway = world.story.of(target).of(met->fate);
        }
    };
    for (const Trigger& trigger : world.level.triggers) {
        if (!trigger.repeats && headway.total == 0) {
            for_each_test(trigger.when, note);
        }
    }
    return headway;
}

bool is_goal_met(const World& world) {
    if (victory_in(world.objective().goal) == Victory::scripted) {
        return false; // its count is only shown
    }
    // A level with nothing to do runs on, so that an empty map can be driven round.
    const ObjectiveState state = objective_state(world);
    return state.total > 0 && state.done >= state.total;
}

void win(World& world) {
    world.outcome = Outcome::won;
    world.post(EventKind::battle_won, world.first_living_player());
}

void lose(World& world, Defeat defeat) {
    world.outcome = Outcome::lost;
    world.progress.defeat = defeat;
    world.post(EventKind::battle_lost, world.first_living_player());
}

} // namespace

ObjectiveState objective_state(const World& world) {
    const Story& story = world.story;
    const Objective& objective = world.objective();
    ObjectiveState state{.goal = objective.goal,
                         .wave = static_cast<int>(world.progress.waves_called),
                         .waves = static_cast<int>(world.level.waves.size()),
                         .defeat = world.progress.defeat,
                         .base = world.progress.base,
                         .text = objective.text,
                         .markers = markers_of(world)};
    switch (victory_in(state.goal)) {
    case Victory::all_destroyed:
        state.done = world.progress.destroyed;
        state.total = story.enemies;
        break;
    case Victory::marked_destroyed:
        state.done = world.progress.marked_destroyed;
        state.total = story.marked;
        break;
    case Victory::exit_reached:
        state.done = std::ranges::any_of(world.players(),
                                         [&](const Tank& player) { return is_at_exit(world, player); })
                         ? 1
                         : 0;
        state.total = 1;
        break;
    case Victory::time_lasted:
        state.total = whole_seconds(to_ticks(objective.seconds));
        state.done = world.tick - story.goal_set >= to_ticks(objective.seconds)
                         ? state.total
                         : (world.tick - story.goal_set) / ticks_per_second;
        break;
    case Victory::escorts_home:
        state.done = static_cast<int>(std::ranges::count(world.tanks, true, &Tank::home));
        state.total = static_cast<int>(std::ranges::count_if(world.tanks, &Tank::is_escort)) +
                      world.progress.escorts_lost;
        break;
    case Victory::last_standing:
        state.done = last_standing(world) ? 1 : 0;
        state.total = 1;
        break;
    case Victory::scripted: {
        const auto [done, total] = headway_on_targets(world);
        state.done = done;
        state.total = total;
        break;
    }
    }
    if (objective.countdown > 0) {
        state.countdown = whole_seconds(story.countdown_set + to_ticks(objective.countdown) - world.tick);
    }
    if (state.defeat == Defeat::scripted) {
        state.reason = story.ending->reason;
    }
    if (const Site site = site_of(state.goal); site == Site::exit || site == Site::convoy_exit) {
        state.exit = centre_of(objective.at);
    }
    return state;
}

void judge_battle(World& world) {
    if (world.outcome != Outcome::running) {
        return;
    }
    if (const then::End* ending = world.story.ending) {
        ending->won ? win(world) : lose(world, Defeat::scripted);
        return;
    }
    if (is_goal_met(world)) {
        win(world);
    } else if (const Defeat defeat = defeat_of(world); defeat != Defeat::none) {
        lose(world, defeat);
    }
}

} // namespace ib::sim
