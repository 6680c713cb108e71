#pragma once

#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "content/library/library.hpp"
#include "records/career/records.hpp"

namespace ib::client {

/// The player's records, and the category that they are now playing in.
struct Bests {
    const career::Records& records;
    career::Category category;

    /// Nothing unless some version of that level has been won in this category.
    std::optional<career::LevelBest> of(std::string_view record) const {
        return best_on(records, record, category);
    }
};

/// A level's medal times, and the player's own.
void draw_times(ui::Pen& pen, ui::Rect area, const ui::Words& words, const Bests& bests,
                const LoadedLevel& level);

/// The player's records over a run of campaign levels, at the difficulty now chosen.
struct CampaignStanding {
    int levels = 0;
    int won = 0;
    std::array<int, 4> medals{}; ///< by `career::Medal`
    Ticks time = 0;              ///< the sum of the best times
    bool earlier = false;        ///< some of them are from an earlier version of their level
};

CampaignStanding standing_over(const Bests& bests, std::span<const CampaignLevel> levels);

/// Cuts room for a best time off the right of `row`. One from an earlier version says so.
void draw_best_time(ui::Pen& pen, ui::Rect& row, const ui::Words& words, const career::LevelBest& best);

/// A medal, or a tick for a win that was too slow for one.
void draw_award(platform::Painter& painter, Vec2 at, career::Medal medal);

/// Gold, silver and bronze, each with its count.
void draw_medal_counts(ui::Pen& pen, ui::Rect row, const CampaignStanding& standing);

} // namespace ib::client
