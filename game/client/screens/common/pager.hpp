#pragma once

#include "client/ui/gui.hpp"

// For a list that is shown a page at a time.

namespace ib::screens {

/// Even an empty list has one.
int pages_for(std::size_t entries, std::size_t to_a_page);

/// "2 / 5" between arrows; no widget at all if there is only one page. True if the player turns it.
bool pager(ui::Gui& gui, ui::Rect box, int& page, int pages);

} // namespace ib::screens
