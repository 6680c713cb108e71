#pragma once

#include "client/screens/shell/game.hpp"
#include "client/ui/widgets.hpp"

// The two frames that every menu stands in: a full page, or a dialogue over a battle.

namespace ib::screens {

/// The opaque ground of a page, lit from above in `glow`.
void backdrop(ui::Pen& pen, ui::Colour glow = ui::colours::accent);

struct Page {
    ui::Rect header; ///< beside the title: room for tabs
    ui::Rect body;
    ui::Rect footer;
};

/// Draws the backdrop and the title, and slides in whatever is drawn after it.
Page page(ui::Gui& gui, std::string_view title, ui::Colour glow = ui::colours::accent);

/// Call after a page's other widgets. Shows the way back, and `help` beside it. True if the player leaves.
bool page_footer(ui::Gui& gui, const Game& game, ui::Rect footer, std::string_view help = "",
                 ui::Colour help_colour = ui::colours::muted);

/// Dims what is beneath and raises a panel in the middle. Returns the room inside it.
ui::Rect dialogue(ui::Gui& gui, Vec2 size);

} // namespace ib::screens
