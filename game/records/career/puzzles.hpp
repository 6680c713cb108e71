#pragma once

#include "content/library/campaign.hpp"
#include "records/career/records.hpp"

// How a player stands with a list of puzzles, whose worlds are its sets.

namespace ib::career {

struct PuzzleTally {
    int solved = 0;
    int at_par = 0;
    int all = 0;
};

PuzzleTally puzzle_tally(const Records& records, std::span<const CampaignLevel> puzzles);
inline PuzzleTally puzzle_tally(const Records& records, const Campaign& sets) {
    return puzzle_tally(records, sets.levels);
}

/// How many more must be solved, in any set, before that one opens. It takes half as many as come before it,
/// so that no puzzle stands in the way. A set that has been begun stays open.
int solves_to_open(const Records& records, const Campaign& sets, std::size_t set);

} // namespace ib::career
