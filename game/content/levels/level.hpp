#pragma once

#include "base/core/tile.hpp"
#include "base/protocol/goal.hpp"
#include "content/kinds/rules.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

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
    Team team = Team::enemy;
};

/// A prop or a pick-up, by the name of its kind.
struct Placement {
    std::string kind;
    Tile at;
    std::optional<Tile> link; ///< for a relay: where the next one stands
};

/// A rectangle of one terrain, laid in mid-battle.
struct Patch {
    TerrainId terrain = 0;
    TileBlock tiles;
};

/// Reinforcements. Waves come in order, each as soon as any of its conditions holds.
struct Wave {
    std::optional<Seconds> after;  ///< since the wave before, or since the start
    std::optional<int> when_left;  ///< no more than this many enemies remain
    std::optional<int> when_phase; ///< a boss has begun this phase, counting from 1
    std::vector<EnemyPlacement> enemies;
    std::vector<Placement> pickups;
    std::vector<Patch> terrain; ///< a later one is laid over an earlier
};

/// A wall that opens once all of its switches have been driven over or shot.
struct Gate {
    Tile from; ///< top left
    Tile to;   ///< bottom right
    std::vector<Tile> switches;

    TileBlock tiles() const { return {from, to}; }
};

struct Objective {
    Goal goal = Goal::destroy_all;
    Tile at;             ///< of the goal's site, if it has one
    Seconds seconds = 0; ///< for a goal that is won by lasting
    int base_health = 0; ///< 0 keeps the base's own
};

/// What a player must do for a hint to give way to the next.
enum class HintGoal : std::uint8_t {
    wait,
    drive,
    fire,
    boost,
    lock,
    missile,
    mine,
    flare,
    kill,
    pickup,
    bend,
    phase
};
constexpr auto names_of(HintGoal /*tag*/) {
    return name_list("wait", "drive", "fire", "boost", "lock", "missile", "mine", "flare", "kill", "pickup",
                     "bend", "phase");
}

struct Hint {
    std::string text; ///< "{fire}" and the like stand for the player's own keys
    HintGoal until = HintGoal::wait;
};

/// 0 where the level sets none.
struct Medals {
    Seconds gold = 0;
    Seconds silver = 0;
    Seconds bronze = 0;
};

/// A checked level. It refers to the `Rules` that it was read with.
struct Level {
    std::string name;
    std::string world; ///< one of those in looks.toml; empty stands for the first
    Dressing dressing;
    Daylight light = Daylight::day;
    TileMap<TerrainId> terrain; ///< gates included

    Tile start;
    TankKind player; ///< with `[player]` and `[missile]` applied

    std::vector<EnemyPlacement> enemies; ///< the map's, row by row, then the `[[enemy]]` tables
    std::vector<EnemyPlacement> allies;
    std::vector<Placement> props;
    std::vector<Placement> pickups;
    std::vector<Tile> interests; ///< where roaming enemies like to go
    std::vector<Wave> waves;
    std::vector<Gate> gates;
    Objective objective;
    std::vector<Hint> hints;
    Medals medals;
    SourceFile source;
};

} // namespace ib
