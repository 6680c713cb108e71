#pragma once

#include "client/panels/board_offer.hpp"
#include "client/ui/words.hpp"
#include "records/replay/replay.hpp"

namespace ib::client {

/// Whom the player has raced, for a result to compare them with.
struct RivalTime {
    RivalTime(const replay::Replay& run, Ticks ticks);

    /// By how much `own` beats or trails it.
    std::string margin_text(Ticks own, const ui::Words& words) const;

    std::string name; ///< empty if the replay gives none
    Ticks time;
};

/// What a race adds to a result. Both are empty outside one.
struct RaceNews {
    std::optional<RivalTime> rival;
    std::optional<BoardOffer> board;
};

} // namespace ib::client
