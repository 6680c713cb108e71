#include "content/levels/flaws/goal_flaws.hpp"

#include "content/levels/flaws/room_flaws.hpp"

#include <algorithm>

namespace ib {
namespace {

bool any_trigger_leads_on(const Inspection& in) {
    for (std::size_t index = 0; index < in.level.triggers.size(); ++index) {
        if (in.reach.can_fire(index) && in.level.triggers[index].leads_on()) {
            return true;
        }
    }
    return false;
}

/// The tanks that triggers bring to one side.
std::vector<EnemyPlacement> brought_for(const Inspection& in, Team team) {
    std::vector<EnemyPlacement> tanks;
    for (const then::Bring* things : all_among<then::Bring>(in.level.triggers)) {
        std::ranges::copy_if(things->tanks, std::back_inserter(tanks),
                             [&](const EnemyPlacement& tank) { return tank.team == team; });
    }
    return tanks;
}

void check_escorts(Inspection& in) {
    const Tile exit = in.level.objective.at;
    std::vector<EnemyPlacement> allies = in.level.allies;
    std::ranges::copy(brought_for(in, Team::friendly), std::back_inserter(allies));
    if (std::ranges::none_of(allies, &EnemyPlacement::marked)) {
        in.fail(std::nullopt,
                "this level cannot be won: there is nobody to escort; give an [[ally]] marked = true");
    }
    const Reach::Region ways_out = in.reach.ways_to(exit);
    for (const EnemyPlacement& ally : allies) {
        if (ally.marked && (ally.kind->speed == 0 || ways_out[ally.at] == 0)) {
            in.fail(ally.at, fmt::format("this level cannot be won: {} cannot drive to {}; {}",
                                         thing_at(ally.kind->name, ally.at), thing_at("exit", exit),
                                         ally.kind->speed == 0 ? "give it a speed" : "open a way to it"));
        }
    }
}

void check_targets(Inspection& in, bool marked_only) {
    int targets = 0;
    const auto check = [&](const std::vector<EnemyPlacement>& enemies) {
        for (const EnemyPlacement& enemy : enemies) {
            const bool is_target = enemy.marked || !marked_only;
            targets += is_target ? 1 : 0;
            // What a puzzle can hit is for its solution to prove.
            if (is_target && !in.level.puzzle && !in.reach.can_hit(enemy) && !is_walled_in(in, enemy)) {
                in.fail(enemy.at, "this level cannot be won: " + thing_at(enemy.kind->name, enemy.at) +
                                      " cannot be reached or hit; open a way to it");
            }
        }
    };
    check(in.level.enemies);
    for (const Wave& wave : in.level.waves) {
        check(wave.enemies);
    }
    check(brought_for(in, Team::enemy));
    if (targets == 0) {
        in.fail(std::nullopt,
                std::string("this level cannot be won: there is nothing to destroy; ") +
                    (marked_only ? "give an enemy marked = true" : "add an enemy, or set another goal"));
    }
}

} // namespace

void check_waves_come(Inspection& in) {
    std::vector<const EnemyPlacement*> safe;
    std::ptrdiff_t last_phase = 1;
    const auto remember = [&](const std::vector<EnemyPlacement>& enemies) {
        for (const EnemyPlacement& enemy : enemies) {
            if (!in.reach.can_hit(enemy)) {
                safe.push_back(&enemy);
            } else {
                last_phase = std::max(last_phase, std::ssize(phases_of(in.rules, *enemy.kind)));
            }
        }
    };
    remember(in.level.enemies);
    const std::vector<Wave>& waves = in.level.waves;
    const auto comes = [&](const Wave& wave) {
        return wave.after || (wave.when_left && std::ssize(safe) <= *wave.when_left) ||
               (wave.when_phase && *wave.when_phase <= last_phase);
    };
    auto wave = waves.begin();
    for (; wave != waves.end() && comes(*wave); ++wave) {
        remember(wave->enemies);
    }
    const Victory victory = victory_in(in.level.objective.goal);
    if (wave == waves.end() || (wave->when_left && victory == Victory::all_destroyed)) {
        return; // there, each enemy that cannot be hit is an error of its own
    }
    const Tile at = wave->when_left ? safe.front()->at : in.level.start;
    const std::string awaited =
        wave->when_left
            ? thing_at(safe.front()->kind->name, at) + ", which cannot be reached or hit; open a way to it"
            : fmt::format("phase {}, which no enemy before it can be brought to; lower 'when_phase'",
                          *wave->when_phase);
    const std::string cause =
        fmt::format("wave {} never comes, because it waits for {}, or give the wave a time with 'after'",
                    wave - waves.begin() + 1, awaited);
    const auto brings_target = [&](const Wave& later) {
        return (victory == Victory::all_destroyed && !later.enemies.empty()) ||
               (victory == Victory::marked_destroyed &&
                std::ranges::any_of(later.enemies, &EnemyPlacement::marked));
    };
    if (std::any_of(wave, waves.end(), brings_target)) {
        in.fail(at, "this level cannot be won: " + cause);
    } else {
        in.warn(at, cause);
    }
}

void check_objective(Inspection& in) {
    if (any_trigger_leads_on(in)) {
        return; // it may win the level, or set another goal, whatever becomes of this one
    }
    const Objective& objective = in.level.objective;
    switch (victory_in(objective.goal)) {
    case Victory::all_destroyed: check_targets(in, false); break;
    case Victory::marked_destroyed: check_targets(in, true); break;
    case Victory::exit_reached:
        if (!in.reach.can_drive_to(objective.at)) {
            in.fail(objective.at, "this level cannot be won: " + thing_at("exit", objective.at) +
                                      " cannot be reached; open a way to it");
        }
        break;
    case Victory::time_lasted:
    case Victory::last_standing:
    case Victory::scripted: break;
    case Victory::escorts_home: check_escorts(in); break;
    }
}

} // namespace ib
