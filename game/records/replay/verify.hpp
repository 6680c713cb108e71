#pragma once

#include "base/core/diagnostics.hpp"
#include "records/replay/replay.hpp"
#include "rules/match/match.hpp"

#include <functional>

namespace ib::replay {

/// Where a replay and its re-run part ways.
struct Parting {
    std::size_t battle = 0;
    Ticks tick = 0;
    bool picture_only = false; ///< the proof holds, but the picture shows something else
};

struct Verification {
    /// As far as the re-run went.
    Outcome outcome = Outcome::running;
    Ticks ticks = 0;
    std::uint64_t hash = 0;

    std::optional<Parting> parting;
    /// Its difficulty is exactly the one of that name in its own rules.
    bool standard_difficulty = false;
};

/// The setup of one of its battles, from what the replay itself holds. Nothing, and an error, if that cannot
/// be run.
std::optional<match::Setup> setup_of(const Replay& replay, const Battle& battle, Diagnostics& diagnostics);

/// Runs the recorded commands again under the replay's own level and data, and compares every tick.
/// It opens no file. Nothing, and an error, if what the replay holds cannot be run. Throws `Damaged`.
std::optional<Verification> verify(const Replay& replay, Diagnostics& diagnostics,
                                   const std::function<void(const Frame&)>& watch = {});

} // namespace ib::replay
