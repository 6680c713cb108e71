#pragma once

#include "client/input/prompts.hpp"

namespace ib::client {

/// What one person's keys or buttons do, in five rows. Those that `input` holds are lit in `colour`.
void draw_key_legend(ui::Pen& pen, ui::Rect area, const Prompts& prompts, const platform::Input& input,
                     ui::Colour colour);

/// A cap at the left of `row`, which is cut off it. It is at least `width` wide.
void draw_legend_cap(ui::Pen& pen, ui::Rect& row, const std::string& text, float width,
                     std::optional<ui::Colour> lit = std::nullopt);

} // namespace ib::client
