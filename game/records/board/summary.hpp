#pragma once

#include "records/replay/replay.hpp"

#include <span>

namespace ib::board {

/// 32 hex digits that stand for a text. A forger could match either half alone, and hardly both.
using Digest = std::string;

Digest digest_of(std::string_view text);
/// Of as much of a level's file as can change a battle.
Digest level_digest(std::string_view level_bytes);
/// Of the files that `replay::rules_that_matter` gives.
Digest rules_digest(int rules_version, std::span<const SourceFile> files);

enum class Driver : std::uint8_t { player, bot, script };

struct LevelMark {
    std::string file_name;
    Digest digest;
};

/// All that is shown of a replay or ranks it, without its bulk. It owes nothing to this copy's levels and
/// data.
struct Summary {
    replay::Scope scope = replay::Scope::level;
    std::string title;
    /// The pack, mod or folder that its player had a custom level in. May be empty.
    std::string pack;
    Ticks ticks = 0;
    std::uint64_t seed = 0;
    /// Those that it wins, in order, and the one that it ends on.
    std::vector<LevelMark> levels;
    Digest rules;
    bool modded = false;
    Digest battles; ///< the same for two recordings of one run
    // In survival, once it is verified.
    int score = 0;
    int wave = 0;

    std::string difficulty;
    Digest difficulty_values;
    Assists assists;
    bool inspected = false;
    Loadout loadout; ///< as in `replay::compared_loadout`
    bool friendly_fire = false;
    std::vector<Driver> drivers; ///< by seat

    // As the replay says. Each is empty where it does not.
    std::string player;
    std::string date;
    std::optional<int> pauses;
    replay::RealTime paused_for{};
    std::optional<replay::RealTime> real_time;

    int seats_of(Driver driver) const { return static_cast<int>(std::ranges::count(drivers, driver)); }
};

Summary summary_of(const replay::Replay& replay);

/// Gives it that player's name, unless it has one or no person drove.
void sign(replay::Replay& replay, const std::string& player);

} // namespace ib::board
