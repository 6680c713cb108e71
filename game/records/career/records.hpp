#pragma once

#include "content/formats/fields.hpp"
#include "content/formats/versions.hpp"
#include "content/levels/level.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ib::career {

/// Names in a save may have been edited by hand, so their letter case and blanks at their ends do not count.
bool same_name(std::string_view one, std::string_view other);

/// What a result is compared within.
struct Category {
    std::string difficulty = "normal"; ///< "custom" for the player's own settings
    bool assisted = false;
    Loadout loadout;
    /// The folder's name, for a survival run under a mod. A level's record is named after its mod instead.
    std::string mod;
    int players = 1; ///< seats. With several, the loadout's hull is always the standard one
    int bots = 0;    ///< of those seats

    bool has_a_person() const { return bots < players; }
    bool marked() const { return assisted || difficulty == custom_difficulty; }
    friend bool operator==(const Category&, const Category&) = default;
};

/// A difficulty that is not exactly one of the rules' own is "custom", whatever its name.
Category category_of(const Difficulty& difficulty, const Assists& assists, const Rules& rules,
                     const Loadout& loadout = {});

enum class Medal : std::uint8_t { none, bronze, silver, gold };
constexpr auto names_of(Medal /*tag*/) {
    return name_list("none", "bronze", "silver", "gold");
}

Medal medal_for(Ticks time, const Medals& medals);

struct LevelRecord {
    std::string level; ///< one version of it: see `record_name`
    Category category;
    Ticks time = 0;
    Medal medal = Medal::none;
    UnknownKeys unknown;
};

struct SurvivalRun {
    int score = 0;
    int wave = 0;
    std::uint64_t seed = 0;
    std::string date; ///< "2026-12-25"
    Category category;
    UnknownKeys unknown;
};

/// The fewest shots in which a puzzle has been solved.
struct PuzzleBest {
    std::string puzzle; ///< its `LoadedLevel::id`
    int shots = 0;
    bool at_par = false; ///< on any version of it
    UnknownKeys unknown;
};

struct Records {
    static constexpr TomlFormat format = formats::records;

    std::vector<LevelRecord> levels;   ///< the best for each level and category
    std::vector<SurvivalRun> survival; ///< the best few for each category, highest score first
    std::vector<PuzzleBest> puzzles;
};

inline constexpr std::size_t survival_table_size = 10;

/// Null if the level has not been won in that category.
const LevelRecord* find_record(const Records& records, std::string_view level, const Category& category);

/// What a player has to show for one level in one category.
struct LevelBest {
    Ticks time = 0;
    Medal medal = Medal::none; ///< the best won on any version
    bool earlier = false;      ///< this version is unwon, and the time is from the last that was won
};

std::optional<LevelBest> best_on(const Records& records, std::string_view level, const Category& category);

/// Keeps the better time and the better medal.
void enter(Records& records, const LevelRecord& result);

/// Its place in its category's table, from 1. Nothing if it is not good enough. A tie goes to the earlier
/// run.
std::optional<int> enter(Records& records, const SurvivalRun& run);

/// Null if it has not been solved.
const PuzzleBest* find_puzzle(const Records& records, std::string_view puzzle);
void enter(Records& records, const PuzzleBest& result);
/// How many of the game's own have been solved at par. Each is a star.
int puzzles_at_par(const Records& records);

void describe(Fields& fields, Category& category);
/// Enters whatever damage has cost `records`.
void fill_gaps(Records& records, const Records& spare);

void describe(Fields& fields, LevelRecord& record);
void describe(Fields& fields, SurvivalRun& run);
void describe(Fields& fields, PuzzleBest& best);
void describe(Fields& fields, Records& records);

} // namespace ib::career
