#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// One category's best runs. `place`, from 1, is picked out.
void draw_survival_bests(ui::Pen& pen, const ui::Words& words, const career::Career& career, ui::Rect area,
                         const career::Category& category, std::optional<int> place = std::nullopt,
                         int rows = career::survival_table_size);

} // namespace ib::client
