#pragma once

#include "content/levels/level.hpp"

namespace ib {

/// A hint stays this long once it has been followed, and this long in all.
inline constexpr Ticks hint_farewell = to_ticks(0.6F);
inline constexpr Ticks shortest_hint = to_ticks(1.5F);

/// All that can happen in a level, with its gates, waves and hints turned into triggers.
struct Script {
    struct Switch {
        Tile at;
        Tag tag{};
        Vec2 opens; ///< the middle of its gate, or of the terrain that it lays; or else its own
    };

    /// The level's own, then one for each gate, then the waves', then the hints', then an arena's closing.
    std::vector<Trigger> triggers;
    std::vector<Switch> switches;
    /// These are more than the level's names, since each gate, wave and hint needs some.
    std::size_t tag_count = 0;
    std::size_t cue_count = 0;
};

Script script_of(const Level& level, const Rules& rules);

} // namespace ib
