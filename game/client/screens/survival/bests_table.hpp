#pragma once

#include "client/screens/shell/game.hpp"

namespace ib::screens {

/// One category's best runs. `place`, from 1, is picked out.
void draw_survival_bests(ui::Pen& pen, const Game& game, ui::Rect area, const career::Category& category,
                         std::optional<int> place = std::nullopt);

} // namespace ib::screens
