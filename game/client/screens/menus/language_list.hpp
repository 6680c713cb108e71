#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

/// A page of every language, each in its own letters. True if the player leaves it.
bool show_language_list(ui::Gui& gui, const Screen& screen);

/// Its place in that list, where 0 follows the system.
int chosen_language(const Screen& screen);

} // namespace ib::client
