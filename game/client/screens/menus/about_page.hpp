#pragma once

#include "client/shell/credits.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

/// The player is told of any mistake in their file.
Credits read_credits(const Context& context);

/// The game's version and licence, beside the work of others that it uses.
void draw_about_page(ui::Pen& pen, const ui::Words& words, ui::Rect body, const Credits& credits);

} // namespace ib::client
