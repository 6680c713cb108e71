#pragma once

#include "client/input/prompts.hpp"
#include "client/ui/gui.hpp"
#include "client/ui/widgets.hpp"

// The two frames that every menu stands in: a full page, or a dialogue over a battle.

namespace ib::client {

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
bool page_footer(ui::Gui& gui, const Prompts& prompts, ui::Rect footer, std::string_view help = "",
                 ui::Colour help_colour = ui::colours::muted);

/// Dims what is beneath and raises a panel in the middle. Returns the room inside it.
ui::Rect dialogue(ui::Gui& gui, Vec2 size);

/// The face of a widget that is smaller than a button. One that is `lit` is the present choice.
ui::Touch tile_face(ui::Gui& gui, ui::Rect box, bool lit = false, bool takes_nudges = false);

/// For a list that is shown a page at a time. Even an empty one has a page.
int pages_for(std::size_t entries, std::size_t to_a_page);

/// "2 / 5" between arrows; no widget at all if there is only one page. True if the player turns it.
bool pager(ui::Gui& gui, ui::Rect box, int& page, int pages);

} // namespace ib::client
