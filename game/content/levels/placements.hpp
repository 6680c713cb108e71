#pragma once

#include "base/protocol/goal.hpp"
#include "content/kinds/rules.hpp"
#include "content/levels/condition.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// What a level puts on its map, at the start or later.

namespace ib {

inline constexpr std::size_t most_of_a_thing = 10'000;
inline constexpr int most_phases = 250;
inline constexpr Seconds longest_time = 36'000;

/// An enemy or an ally.
struct EnemyPlacement {
    /// With the level's overrides applied. Tanks that have none share one.
    std::shared_ptr<const TankKind> kind;
    Tile at; ///< for a large tank, the top left tile that it covers
    /// With none, it faces along its route, or else towards the player.
    std::optional<Degrees> facing;
    std::vector<Tile> patrol;
    bool marked = false; ///< a target of `destroy_marked`, a member of the convoy, or an escort
    bool raider = false; ///< goes for the base, or with none for an escort
    bool alert = false;  ///< knows from the start where the player is
    bool asleep = false; ///< does nothing until it is hit, or a trigger wakes it
    Tag tag = Tag::none;
    Team team = Team::enemy;
    bool extra = false; ///< a copy of one of the level's own, which comes because there are several seats
};

/// A prop or a pick-up, by the name of its kind.
struct Placement {
    std::string kind;
    Tile at;
    Tag tag = Tag::none;
    std::optional<Tile> link; ///< for a relay: where the next one stands
};

/// A rectangle of one terrain, laid in mid-battle.
struct Patch {
    TerrainId terrain = 0;
    TileBlock tiles;
};

struct Objective {
    Goal goal = Goal::destroy_all;
    Tile at;             ///< of the goal's site, if it has one
    Seconds seconds = 0; ///< for a goal that is won by lasting
    int base_health = 0; ///< 0 keeps the base's own

    // What the players are shown.
    std::string text;           ///< in place of the goal's own words
    std::optional<Tile> marker; ///< a place to go to
    Tag target = Tag::none;     ///< things to point out
    Seconds countdown = 0;
};

} // namespace ib
