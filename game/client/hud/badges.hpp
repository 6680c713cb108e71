#pragma once

#include "base/protocol/standing.hpp"
#include "client/ui/pen.hpp"

#include <span>

// What survival's screens and HUD all draw.

namespace ib::screens {

/// "12,450"
std::string score_text(int score);

/// Hotter as it rises.
ui::Colour multiplier_colour(int multiplier);

/// Small icons from the left or right of `area`, each with a dot for every rank. They shrink and wrap to fit.
void draw_upgrade_badges(ui::Pen& pen, ui::Rect area, std::span<const UpgradeState> upgrades,
                         ui::Align align = ui::Align::left);

} // namespace ib::screens
