#pragma once

#include "cli/common.hpp"
#include "client/shell/destinations.hpp"

namespace ib::cli {

/// Opens the window, and runs the game until it is closed. `first` are opened over the title, in turn.
/// `battle` is as `seat_party` left it, and gives the loadout and any party. With none, a hull or a modifier
/// is looked for in the game's own rules.
void run_in_window(const CommonOptions& common, std::vector<client::Destination> first = {},
                   const match::Setup* battle = nullptr);

} // namespace ib::cli
