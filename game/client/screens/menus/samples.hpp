#pragma once

#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/looks.hpp"

// Panels that show what an option does.

namespace ib::screens {

/// The left stick and the right, each over its dead zone.
void draw_stick_sample(ui::Pen& pen, const ui::Words& words, ui::Rect box, std::array<Vec2, 2> sticks,
                       float dead_zone);

void draw_palette_sample(ui::Pen& pen, const ui::Words& words, ui::Rect box, const view::Signals& signals);

} // namespace ib::screens
