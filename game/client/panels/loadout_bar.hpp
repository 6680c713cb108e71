#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

inline constexpr float loadout_bar_width = 516;

/// The difficulty, hull or party, and modifiers that the next battle will have. Each is a button that leads
/// to its page.
void show_loadout_bar(ui::Gui& gui, const Screen& screen, ui::Rect box);

} // namespace ib::client
