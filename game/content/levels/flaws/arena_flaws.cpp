#include "content/levels/flaws/arena_flaws.hpp"

namespace ib {
namespace {

/// The most that the camera shows whole.
constexpr Tile largest_arena{32, 16};

void check_arena_starts(Inspection& in) {
    const std::vector<Start>& later = in.level.later_starts;
    if (later.empty()) {
        in.fail(in.level.start,
                "this arena has only one start; add three [[start]] tables, each with an 'at'");
    } else if (later.size() + 1 < most_seats) {
        in.warn(in.level.start, fmt::format("this arena has {} starts, so any more players must share the "
                                            "first; give it three [[start]] tables",
                                            later.size() + 1));
    }
    for (const Start& start : later) {
        if (!in.terrain_at(start.at).stops_tanks && !in.reach.can_press(start.at)) {
            in.fail(start.at, thing_at("start", start.at) +
                                  " cannot be reached or hit from the first; open a way to it");
        }
    }
}

void refuse_ally(Inspection& in, const EnemyPlacement& tank) {
    if (tank.team != Team::enemy) {
        in.fail(tank.at, thing_at(tank.kind->name, tank.at) +
                             " is an ally, and would always help the first seat; an arena can have none");
    }
}

void check_arena_trigger(Inspection& in, const Trigger& trigger) {
    const auto refuse = [&](std::string message) {
        in.flaws.push_back({.message = std::move(message), .place = trigger.place});
    };
    if (in.level.is_arena() && trigger.leads_on()) {
        refuse("only the last side standing can win in an arena; this trigger must not win, or set a goal");
    }
    for (const then::SetObjective* set : trigger.all<then::SetObjective>()) {
        if (!in.level.is_arena() && !set->keeps_goal && set->objective.goal == Goal::versus) {
            refuse("a trigger cannot set the goal 'versus'; set it in [objective]");
        }
    }
    for (const then::Bring* things : trigger.all<then::Bring>()) {
        for (const EnemyPlacement& tank : things->tanks) {
            if (in.level.is_arena()) {
                refuse_ally(in, tank);
            }
        }
    }
}

} // namespace

void check_arena(Inspection& in) {
    const Level& level = in.level;
    for (const Trigger& trigger : level.triggers) {
        check_arena_trigger(in, trigger);
    }
    if (!level.is_arena()) {
        return;
    }
    check_arena_starts(in);
    for (const EnemyPlacement& ally : level.allies) {
        refuse_ally(in, ally);
    }
    if (level.puzzle) {
        in.fail(std::nullopt, "an arena cannot be a puzzle; remove [puzzle], or set another goal");
    }
    if (level.terrain.width() > largest_arena.x || level.terrain.height() > largest_arena.y) {
        in.warn(level.start,
                fmt::format("this arena is too large to be seen whole; keep it within {} by {} tiles",
                            largest_arena.x, largest_arena.y));
    }
}

} // namespace ib
