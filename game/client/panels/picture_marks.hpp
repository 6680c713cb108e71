#pragma once

#include "client/ui/pen.hpp"

// What is drawn on the small picture of a level.

namespace ib::client {

/// In place of that of a level that cannot be read.
void draw_no_picture(ui::Pen& pen, ui::Rect box, ui::Colour colour = ui::colours::danger);
/// A few letters in its top left corner.
void draw_corner_tag(ui::Pen& pen, ui::Rect picture, std::string_view text, ui::Colour colour);

} // namespace ib::client
