#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens {

/// The player's records over a run of campaign levels, at the difficulty now chosen.
struct CampaignStanding {
    int levels = 0;
    int won = 0;
    std::array<int, 4> medals{}; ///< by `career::Medal`
    Ticks time = 0;              ///< the sum of the best times
};

CampaignStanding standing_over(const Game& game, std::span<const career::CampaignLevel> levels);

/// A medal, or a tick for a win that was too slow for one.
void draw_award(platform::Painter& painter, Vec2 at, career::Medal medal);

/// Gold, silver and bronze, each with its count.
void draw_medal_counts(ui::Pen& pen, ui::Rect row, const CampaignStanding& standing);

} // namespace ib::screens
