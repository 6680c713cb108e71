#pragma once

#include "client/panels/best_times.hpp"
#include "client/panels/portraits.hpp"
#include "client/shell/campaigns.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// A campaign, a world to a page: its levels along a winding road, with the player's records.
class MapScreen final : public Screen {
public:
    /// It leads on to each of `campaigns` in turn. There are none if its own is a custom one.
    MapScreen(Context context, const career::Career& career, Campaigns campaigns)
        : Screen(std::move(context)), career_(career), campaigns_(std::move(campaigns)) {}

    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    Bests bests() const { return {career_.records(), chosen_category()}; }
    bool is_open(std::size_t level) const;
    std::string why_locked() const;
    /// The way to the next of the game's campaigns, or to a custom one's speedruns.
    void show_side_door(ui::Gui& gui, ui::Rect box);
    void show_road(ui::Gui& gui, ui::Rect area);
    void show_stop(ui::Gui& gui, ui::Rect card, std::size_t level);
    void show_briefing(ui::Pen& pen, ui::Rect box);
    /// Dimmed if the level is not open.
    void draw_plan(ui::Pen& pen, ui::Rect box, std::size_t index);

    const career::Career& career_;
    Campaigns campaigns_;
    Thumbnails thumbnails_;
    int world_ = 0;
    std::size_t chosen_ = 0;
    /// Where the campaign stood when this was last on top.
    std::optional<std::size_t> frontier_;
    bool focus_on_chosen_ = false;
};

} // namespace ib::client
