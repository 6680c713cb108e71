#pragma once

#include "base/core/names.hpp"

#include <cstdint>

// The words that data files, the rules and the picture all share.

namespace ib {

/// A player's place in a battle, from 0. A person, a script, a replay or the bot can sit in any.
using Seat = std::size_t;
inline constexpr std::size_t most_seats = 4;

/// A side. Being friendly does not make a tank a player's: only a seat does.
/// `neutral` harms every side: a barrel's blast, for one. The last three are the other players' in versus.
enum class Team : std::uint8_t { friendly, enemy, neutral, second, third, fourth };
constexpr auto names_of(Team /*tag*/) {
    return name_list("player", "enemy", "neutral", "second", "third", "fourth");
}

/// Those that a seat can be on.
inline constexpr std::array<Team, most_seats> player_teams{Team::friendly, Team::second, Team::third,
                                                           Team::fourth};

constexpr bool is_players(Team team) {
    return team != Team::enemy && team != Team::neutral;
}

/// A player's colour and the shape that goes with it, as a place in the list in looks.toml. No rule reads it.
using LiveryId = std::uint8_t;
using Liveries = std::array<LiveryId, most_seats>; ///< by seat
inline constexpr Liveries first_liveries{0, 1, 2, 3};

enum class Outcome : std::uint8_t { running, won, lost };
constexpr auto names_of(Outcome /*tag*/) {
    return name_list("running", "won", "lost");
}

/// How a tile looks and sounds. What it does is in `TerrainKind`.
enum class Surface : std::uint8_t { floor, steel, brick, water, bush, mud, ice, gate };
constexpr auto names_of(Surface /*tag*/) {
    return name_list("floor", "steel", "brick", "water", "bush", "mud", "ice", "gate");
}

enum class Tactic : std::uint8_t { turn_shoot, approach_shoot, approach, patrol };
constexpr auto names_of(Tactic /*tag*/) {
    return name_list("turn_shoot", "approach_shoot", "approach", "patrol");
}

enum class Guidance : std::uint8_t { pursuit, lead, pid, proportional };
constexpr auto names_of(Guidance /*tag*/) {
    return name_list("pursuit", "lead", "pid", "proportional");
}

/// The `Command::choice` that has missiles launched under that law from the next tick.
constexpr std::uint8_t choice_of(Guidance law) {
    return static_cast<std::uint8_t>(static_cast<int>(law) + 1);
}

} // namespace ib
