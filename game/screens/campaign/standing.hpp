#pragma once

#include "screens/shell/game.hpp"

namespace ib::screens {

/// The player's records over a run of campaign levels, at the difficulty now chosen.
struct CampaignStanding {
    int levels = 0;
    int won = 0;
    std::array<int, 4> medals{}; ///< by `career::Medal`
    Ticks time = 0;              ///< the sum of the best times
};

CampaignStanding standing_over(const Game& game, std::size_t first, std::size_t count);

/// Gold, silver and bronze, each with its count.
void draw_medal_counts(ui::Pen& pen, ui::Rect row, const CampaignStanding& standing);

} // namespace ib::screens
