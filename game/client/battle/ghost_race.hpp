#pragma once

#include "client/battle/live_battle.hpp"
#include "records/replay/ghost.hpp"

namespace ib::client {

/// Shows a ghost in a live battle: the player's best, or a rival's replay.
class GhostRace {
public:
    /// Races this instead of the best, on any level that it holds.
    void set_rival(replay::Replay rival) { rival_ = std::move(rival); }

    /// Call as each battle begins. With no `bests`, only a rival is raced.
    void begin(LiveBattle& battle, const replay::ReplayStore* bests);
    /// Goes on with a race as it stood when `battle` was last at this tick.
    void resume(LiveBattle& battle, std::optional<replay::Ghost> ghost);
    /// Call after each tick.
    void advance(LiveBattle& battle);
    /// Names the ghost, over its tank.
    void draw_label(ui::Pen& pen, const ui::Words& words, const LiveBattle& battle) const;

    const std::optional<replay::Ghost>& ghost() const { return ghost_; }

private:
    std::string label(const ui::Words& words) const;

    std::optional<replay::Replay> rival_;
    std::optional<replay::Ghost> ghost_;
    /// The final hash of the ghost's battle: a restart need not read the same one again.
    std::uint64_t ghost_hash_ = 0;
    bool racing_rival_ = false;
};

} // namespace ib::client
