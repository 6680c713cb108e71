#pragma once

#include "client/screens/campaign/thumbnails.hpp"
#include "client/screens/shell/screen.hpp"

namespace ib::screens {

/// The campaign, a world to a page: its levels along a winding road, with the player's records.
class MapScreen final : public Screen {
public:
    explicit MapScreen(Game& game) : Screen(game) {}

    void show(ui::Gui& gui) override;
    void surfaced() override;

private:
    bool is_open(std::size_t level) const;
    void show_road(ui::Gui& gui, ui::Rect area);
    void show_stop(ui::Gui& gui, ui::Rect card, std::size_t level);
    void show_briefing(ui::Pen& pen, ui::Rect box);
    /// Dimmed if the level is not open.
    void draw_plan(ui::Pen& pen, ui::Rect box, std::size_t index);

    Thumbnails thumbnails_;
    int world_ = 0;
    std::size_t chosen_ = 0;
    /// Where the campaign stood when this was last on top.
    std::optional<std::size_t> frontier_;
    bool focus_on_chosen_ = false;
};

} // namespace ib::screens
