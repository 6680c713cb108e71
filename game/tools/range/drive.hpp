#pragma once

#include "rules/match/match.hpp"

#include <deque>

// A drive on the firing range: a battle under the usual rules, with no death and no end.

namespace ib::range {

/// Reads the bytes of `practice.toml`: a level whose player has missiles. Nothing if there was any error.
std::optional<Level> parse_ground(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics);

/// Makes a battle such a drive. Its level's enemies land as reinforcements do, and again whenever they are
/// destroyed. Missiles fly by `law`, until a command chooses another. The setup's hull is kept if it has
/// missiles, and its modifiers are not.
match::Setup drive_setup(match::Setup setup, Guidance law);

/// The way that one missile went.
struct Trail {
    Id missile = Id::none;
    Guidance law{};
    std::vector<Vec2> points;
    Ticks ended = 0; ///< the last tick on which it flew
};

/// What the player has to show for their drive, learnt from frames alone.
struct DriveLog {
    static constexpr std::size_t trails_kept = 4;

    /// Call once a tick.
    void advance(const Frame& frame);

    int hits = 0;
    int tricks = 0;
    Degrees best_bend = 0;
    /// Oldest first: the last few that have ended, and any still in flight.
    std::deque<Trail> trails;
};

} // namespace ib::range
