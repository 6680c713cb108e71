#pragma once

#include "client/panels/best_times.hpp"
#include "client/panels/portraits.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// The campaign, a world to a page: its levels along a winding road, with the player's records.
class MapScreen final : public Screen {
public:
    MapScreen(Context context, const career::Career& career) : Screen(std::move(context)), career_(career) {}

    void show(ui::Gui& gui) override;
    void came_to_top() override;

private:
    Bests bests() const { return {career_.records(), chosen_category()}; }
    bool is_open(std::size_t level) const;
    void show_road(ui::Gui& gui, ui::Rect area);
    void show_stop(ui::Gui& gui, ui::Rect card, std::size_t level);
    void show_briefing(ui::Pen& pen, ui::Rect box);
    /// Dimmed if the level is not open.
    void draw_plan(ui::Pen& pen, ui::Rect box, std::size_t index);

    const career::Career& career_;
    Thumbnails thumbnails_;
    int world_ = 0;
    std::size_t chosen_ = 0;
    /// Where the campaign stood when this was last on top.
    std::optional<std::size_t> frontier_;
    bool focus_on_chosen_ = false;
};

} // namespace ib::client
