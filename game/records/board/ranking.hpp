#pragma once

#include "records/board/shipped.hpp"
#include "records/board/survey.hpp"

namespace ib::board {

struct Run {
    std::filesystem::path file;
    std::shared_ptr<const Summary> summary;
    int rank = 0; ///< from 1. Equal runs share one
    /// Other files that hold the same run by the same player.
    std::vector<std::filesystem::path> copies;
};

/// A few digits each, which tell apart things that words would not. Each is empty unless the board has two
/// such, and is the same on every board that shows it.
struct Marks {
    std::string level;
    std::string rules;
    std::string difficulty;
};

/// Runs that can fairly be compared.
struct Category {
    /// Of all that must be the same: levels, rules, difficulty, loadout, drivers, assists, and survival's
    /// seed.
    Digest key;
    /// Any of its runs, for what they share.
    std::shared_ptr<const Summary> terms;
    const Shipped::Course* course = nullptr; ///< null unless it is one of the game's own
    Origin origin = Origin::own;
    bool own_rules = true;
    /// As some run on these levels names it, in any category.
    std::string pack;
    Marks marks;

    std::vector<Run> runs; ///< the best first
    /// The player's best, if the board lacks it and has none of theirs as good. Its rank is what it would be.
    std::optional<Run> unshared;
};

struct Refused {
    std::filesystem::path file;
    Refusal why;
};

struct Standings {
    /// Those of one level lie together, people's before a bot's or a script's. Levels with runs come first,
    /// and of those the game's own, in the order of play.
    std::vector<Category> categories;
    std::vector<Refused> refused;
};

/// What a player has, to be compared with a board.
struct Holdings {
    std::string player;
    std::vector<Finding> findings;
};

/// `shipped` must outlive the result.
Standings rank(std::span<const Finding> findings, const Shipped& shipped, const Holdings& own = {});

struct Place {
    int rank = 1;
    int runs = 1; ///< in its category, itself included
};

/// Where a run that is not on the board would stand.
Place place_of(const Summary& run, const Standings& standings);

} // namespace ib::board
