#pragma once

#include "rules/ai/minds.hpp"
#include "support/scenario.hpp"

#include <gtest/gtest.h>

// Ways to set up and watch enemies, shared by the tests of their minds.

namespace ib::test {

/// An `[[enemy]]` table. `stats` is any further lines of it.
inline std::string enemy(std::string_view kind, Tile at, std::string_view stats = "") {
    return "[[enemy]]\nkind = '" + std::string(kind) + "'\nat = [" + std::to_string(at.x) + ", " +
           std::to_string(at.y) + "]\n" + std::string(stats) + "\n";
}

/// A player who outlasts any test.
inline const std::string tough_player = "[player]\nhealth = 10000\n";
/// One that no shot can shove, either.
inline const std::string fixed_player = tough_player + "speed = 0\n";

inline ScenarioOptions tuned(const std::function<void(MindTuning&)>& change) {
    return {.amend_rules = [change](Rules& rules) { change(rules.minds); }};
}

/// Normal, but for a change.
inline ScenarioOptions with_difficulty(const std::function<void(Difficulty&)>& change) {
    return {.amend_rules = [change](Rules& rules) { std::ranges::for_each(rules.difficulties, change); }};
}

inline MindReport mind_of(const Scenario& battle, std::size_t index = 0) {
    return battle.match().minds().insights(battle.world()).at(index);
}

inline float range_of(const Scenario& battle, std::size_t index = 0) {
    return distance(battle.enemy(index).position, battle.player().position);
}

/// Runs for `time`, and calls `look` after every tick.
inline void watch(Scenario& battle, Seconds time, const std::function<void()>& look,
                  const Command& held = {}) {
    for (Ticks tick = 0; tick < to_ticks(time); ++tick) {
        battle.press(held);
        look();
    }
}

/// Whether the first enemy comes within `reach` of a tile's centre in time.
inline bool visits(Scenario& battle, Tile tile, Seconds limit, float reach = 0.6F) {
    return battle.run_until([&] { return distance(battle.enemy().position, centre_of(tile)) < reach; },
                            limit);
}

/// One shell from the player, which must hurt an enemy.
inline void wound(Scenario& battle, std::size_t index = 0) {
    battle.press(aimed_at(battle.enemy(index).position, {.fire = true}));
    ASSERT_TRUE(battle.run_until([&] { return wounds_of(battle.enemy(index)) > 0; }, 2));
}

} // namespace ib::test
