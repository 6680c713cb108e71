#pragma once

#include "fixtures.hpp"

// For the tests of conditions, actions and stories.

namespace ib::sim {

inline const Command eastwards = driving({1, 0});

inline std::string trigger(std::string_view when, std::string_view actions = "", std::string_view more = "") {
    return fmt::format("[[trigger]]\nwhen = {{ {} }}\ndo = [{}]\n{}\n", when, actions, more);
}

/// The text of a drone that stands still, and falls to one shell.
inline std::string skittle(Tile tile, std::string_view tag) {
    return fmt::format("[[enemy]]\nkind = 'drone'\nat = [{}, {}]\nhealth = 1\nspeed = 0\ntag = '{}'\n",
                       tile.x, tile.y, tag);
}

inline const std::string by_triggers = "[objective]\ngoal = 'triggers'\n";

inline Count firings(const Scenario& battle, std::size_t index = 0) {
    return battle.world().story.triggers.at(index).fired;
}

inline bool is_wall(const Scenario& battle, Tile tile) {
    return battle.world().terrain.at(tile).stops_tanks;
}

/// And lets a tick pass.
inline void finish_off(Scenario& battle, std::size_t enemy = 0) {
    find_by_id(battle.staged().tanks, battle.enemy(enemy).id)->health = 0;
    battle.press({});
}

} // namespace ib::sim
