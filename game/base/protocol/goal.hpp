#pragma once

#include "base/core/names.hpp"

#include <algorithm>
#include <cstdint>

// A goal is a way to win and a place on the map. The rules, the level checks, the bot and the picture ask
// only for those two, so a new pairing of them is one more name and one more row here.

namespace ib {

enum class Victory : std::uint8_t {
    all_destroyed,
    marked_destroyed,
    exit_reached,
    time_lasted,   ///< the objective's `seconds`
    escorts_home,  ///< every marked ally has reached the exit
    scripted,      ///< only a trigger wins it
    last_standing, ///< the players are on several sides, and one is left
};

/// What stands at the objective's `at`.
enum class Site : std::uint8_t {
    none,
    exit,        ///< where the players, or their escorts, are to go
    convoy_exit, ///< the battle is lost if a marked enemy gets there
    base,        ///< the battle is lost if it is destroyed
};

/// Replays store its number, so a new one goes last.
enum class Goal : std::uint8_t {
    destroy_all,
    destroy_marked,
    reach_exit,
    survive,
    defend,
    stop_convoy,
    escort,
    triggers,
    versus
};

struct GoalDef {
    std::string_view name;
    Victory victory{};
    Site site = Site::none;
};

/// In the order of `Goal`.
inline constexpr std::array goal_defs{
    GoalDef{"destroy_all", Victory::all_destroyed},
    GoalDef{"destroy_marked", Victory::marked_destroyed},
    GoalDef{"reach_exit", Victory::exit_reached, Site::exit},
    GoalDef{"survive", Victory::time_lasted},
    GoalDef{"defend", Victory::all_destroyed, Site::base},
    GoalDef{"stop_convoy", Victory::marked_destroyed, Site::convoy_exit},
    GoalDef{"escort", Victory::escorts_home, Site::exit},
    GoalDef{"triggers", Victory::scripted},
    GoalDef{"versus", Victory::last_standing},
};

constexpr auto names_of(Goal /*tag*/) {
    std::array<std::string_view, goal_defs.size()> names;
    std::ranges::transform(goal_defs, names.begin(), &GoalDef::name);
    return names;
}

constexpr Victory victory_in(Goal goal) {
    return goal_defs[static_cast<std::size_t>(goal)].victory;
}

constexpr Site site_of(Goal goal) {
    return goal_defs[static_cast<std::size_t>(goal)].site;
}

} // namespace ib
