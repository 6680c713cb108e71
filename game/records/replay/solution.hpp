#pragma once

#include "records/replay/input_script.hpp"
#include "rules/match/match.hpp"

namespace ib::replay {

/// Plays a puzzle's solution, which is an input script, to the end. Nothing, and an error, unless it wins at
/// par. It warns of one that wins under par.
std::optional<InputScript> proved_solution(match::Setup puzzle, const SourceFile& solution,
                                           Diagnostics& diagnostics);

} // namespace ib::replay
