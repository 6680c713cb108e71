#pragma once

#include "base/core/names.hpp"

#include <cstdint>

// The words that data files, the rules and the picture all share.

namespace ib {

/// A player's place in a battle, from 0. A person, a script, a replay or the bot can sit in any.
using Seat = std::size_t;
inline constexpr std::size_t most_seats = 4;

/// A side. Being friendly does not make a tank a player's: only a seat does.
/// `neutral` harms both sides: a barrel's blast, for one.
enum class Team : std::uint8_t { friendly, enemy, neutral };
constexpr auto names_of(Team /*tag*/) {
    return name_list("player", "enemy", "neutral");
}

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

} // namespace ib
