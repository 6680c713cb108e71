#pragma once

#include "client/panels/best_times.hpp"
#include "client/panels/portraits.hpp"
#include "client/shell/screen.hpp"
#include "records/career/rewards.hpp"

namespace ib::client {

/// A campaign, a world to a page: its levels along a winding road, with the player's records.
class MapScreen final : public Screen {
public:
    /// `is_own` if the campaign is one of the game's, whose levels give stars.
    MapScreen(Context context, const career::Career& career, const career::Rewards& rewards, bool is_own)
        : Screen(std::move(context)), career_(career), rewards_(rewards), is_own_(is_own) {}

    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    Bests bests() const { return {career_.records(), chosen_category()}; }
    bool gives_stars() const { return is_own_ && !career_.is_coop(); }
    bool is_open(std::size_t level) const;
    std::string why_locked() const;
    void draw_standing(ui::Pen& pen, ui::Rect box) const;
    void show_road(ui::Gui& gui, ui::Rect area);
    void show_stop(ui::Gui& gui, ui::Rect card, std::size_t level);
    void show_briefing(ui::Pen& pen, ui::Rect box);
    /// How each of a level's stars is earned, off the top of `area`.
    void draw_star_list(ui::Pen& pen, ui::Rect& area, const LoadedLevel& level) const;
    void draw_stars_on(ui::Pen& pen, ui::Rect picture, std::size_t index) const;
    /// Dimmed if the level is not open.
    void draw_plan(ui::Pen& pen, ui::Rect box, std::size_t index);

    const career::Career& career_;
    const career::Rewards& rewards_;
    bool is_own_;
    Thumbnails thumbnails_;
    int world_ = 0;
    std::size_t chosen_ = 0;
    /// Where the campaign stood when this was last on top.
    std::optional<std::size_t> frontier_;
    bool focus_on_chosen_ = false;
};

} // namespace ib::client
