#pragma once

#include "client/ui/gui.hpp"
#include "client/ui/words.hpp"
#include "records/board/ranking.hpp"

// The rows of the board's lists.

namespace ib::client {

/// Whether that player's name is on it.
bool is_by(const board::Run& run, const std::string& player);
/// Of their best run in it.
std::optional<int> rank_held_by(const std::string& player, const board::Category& category);

/// True if it is pressed.
bool category_row(ui::Gui& gui, const ui::Words& words, ui::Rect box, const board::Category& category,
                  const std::string& player, bool chosen);

struct RunTouch {
    ui::Touch race;
    ui::Touch watch;
};

/// All of it is a button that races the run, but for a small one at its end that watches it.
RunTouch run_row(ui::Gui& gui, const ui::Words& words, ui::Rect box, const board::Run& run, bool is_own);

void draw_refused_row(ui::Pen& pen, const ui::Words& words, ui::Rect box, const std::string& name,
                      const board::Refusal& why);

} // namespace ib::client
