#pragma once

#include "base/core/diagnostics.hpp"
#include "content/levels/level.hpp"

namespace ib {

/// Something wrong with a level that is well formed, and safe to run.
struct Flaw {
    Severity severity = Severity::error;
    std::optional<Tile> at; ///< none for the level as a whole
    std::string message;
    std::optional<Place> place; ///< of the trigger that is at fault, if one is
};

/// Errors for a level that cannot be won, a tank that has no room, and a gate with no switch.
/// Warnings for what is merely useless.
std::vector<Flaw> find_flaws(const Level& level, const Rules& rules);

} // namespace ib
