#pragma once

#include "tools/balance/findings.hpp"
#include "tools/balance/rounds.hpp"

namespace ib::balance {

/// Bots' rounds in one arena, or in all of them together.
struct ArenaStudy {
    std::string name;
    std::array<RoundTally, all_lineups.size()> lineups;
    RoundTally expert; ///< these three are of every lineup
    RoundTally average;
    RoundTally all;
};

/// Plays `plan.seeds` rounds of each lineup, and adds them to `total` too. Experts and average bots take
/// turns. Each round has a seed of its own, counted on from the plan's first by the rounds in `total`.
ArenaStudy study_arena(const Plan& plan, const std::shared_ptr<const Level>& arena, ArenaStudy& total);

std::vector<Finding> judge_arenas(std::span<const ArenaStudy> arenas, const ArenaStudy& total);

/// Lines for a person to read.
std::string text_of(const ArenaStudy& study);
/// One line, for scripts.
std::string json_of(std::span<const ArenaStudy> arenas, const ArenaStudy& total,
                    std::span<const Finding> findings);

} // namespace ib::balance
