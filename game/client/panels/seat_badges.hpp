#pragma once

#include "client/shell/screen.hpp"

// A livery on a menu, in the user's palette and language.

namespace ib::client {

ui::Colour livery_colour(const Screen& screen, LiveryId livery);
std::string livery_text(const Screen& screen, LiveryId livery);
/// As large as fits. It is rasterised for that size, so do not animate the size.
void draw_livery_badge(platform::Painter& painter, ui::Rect box, const Screen& screen, LiveryId livery);
/// The name of the sprite for that hull's tank, so painted.
std::string livery_tank(const Screen& screen, LiveryId livery, const std::string& sprite);

} // namespace ib::client
