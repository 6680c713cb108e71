#include "records/career/puzzles.hpp"

#include <algorithm>

namespace ib::career {

PuzzleTally puzzle_tally(const Records& records, std::span<const CampaignLevel> puzzles) {
    PuzzleTally tally{.all = static_cast<int>(puzzles.size())};
    for (const CampaignLevel& puzzle : puzzles) {
        if (const PuzzleBest* best = find_puzzle(records, puzzle.id)) {
            ++tally.solved;
            tally.at_par += best->at_par ? 1 : 0;
        }
    }
    return tally;
}

int solves_to_open(const Records& records, const Campaign& sets, std::size_t set) {
    const CampaignWorld& world = sets.worlds.at(set);
    if (puzzle_tally(records, std::span(sets.levels).subspan(world.first, world.count)).solved > 0) {
        return 0;
    }
    return std::max(0, static_cast<int>(world.first / 2) - puzzle_tally(records, sets).solved);
}

} // namespace ib::career
