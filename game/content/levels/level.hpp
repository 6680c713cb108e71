#pragma once

#include "content/levels/challenge.hpp"
#include "content/levels/puzzle.hpp"
#include "content/levels/triggers.hpp"

namespace ib {

/// Reinforcements. Waves come in order, each as soon as any of its conditions holds.
struct Wave {
    std::optional<Seconds> after;  ///< since the wave before, or since the start
    std::optional<int> when_left;  ///< no more than this many enemies remain
    std::optional<int> when_phase; ///< a boss has begun this phase, counting from 1
    std::vector<EnemyPlacement> enemies;
    std::vector<Placement> pickups;
    std::vector<Patch> terrain; ///< a later one is laid over an earlier
    std::optional<Cue> name;
};

/// A wall that opens once all of its switches have been driven over or shot.
struct Gate {
    Tile from; ///< top left
    Tile to;   ///< bottom right
    std::vector<Tile> switches;
    std::optional<Cue> name;

    TileBlock tiles() const { return {from, to}; }
};

/// A switch that belongs to no gate, for triggers to ask after.
struct LoneSwitch {
    Tile at;
    Tag tag = Tag::none;
};

struct Hint {
    std::string text; ///< "{fire}" and the like stand for the player's own keys
    /// What a player must do for it to give way to the next. With none, it is only read.
    std::optional<std::variant<Deed, Trick>> until;

    /// What a level may give for `until`: "wait", every deed and every trick.
    static std::vector<std::string_view> goals();
    /// Its own place among those.
    std::size_t goal() const;
    void set_goal(std::size_t place);
};

/// 0 where the level sets none.
struct Medals {
    Seconds gold = 0;
    Seconds silver = 0;
    Seconds bronze = 0;
};

/// Where one seat begins.
struct Start {
    Tile at;
    std::optional<Degrees> facing; ///< with none, as the first
};

/// A checked level. It refers to the `Rules` that it was read with.
struct Level {
    std::string name;
    std::string world; ///< one of those in looks.toml; empty stands for the first
    Dressing dressing;
    Daylight light = Daylight::day;
    TileMap<TerrainId> terrain; ///< gates included

    Tile start;
    Degrees start_facing = 0;
    std::vector<Start> later_starts; ///< from the second seat on. A seat with none starts beside the first
    std::string hull;                ///< that every seat must use; empty if the players choose
    TankKind player; ///< that hull or the standard one, with `[player]` and `[missile]` applied
    std::vector<DataValue> player_changes; ///< those two tables, to lay over another hull

    std::vector<EnemyPlacement> enemies; ///< the map's, row by row, then the `[[enemy]]` tables
    std::vector<EnemyPlacement> allies;
    std::vector<Placement> props;
    std::vector<Placement> pickups;
    std::vector<Tile> interests; ///< where roaming enemies like to go
    std::vector<Wave> waves;
    std::vector<Gate> gates;
    std::vector<LoneSwitch> switches;
    std::vector<Trigger> triggers; ///< the `[[trigger]]` tables only: see `script_of`
    Names names;
    Objective objective;
    std::vector<Hint> hints;
    std::vector<Challenge> challenges;
    Medals medals;
    SourceFile source;
    std::optional<Puzzle> puzzle;

    /// The players fight each other in it.
    bool is_arena() const { return objective.goal == Goal::versus; }
};

} // namespace ib
