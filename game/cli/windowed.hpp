#pragma once

#include "cli/common.hpp"
#include "client/shell/destinations.hpp"

namespace ib::cli {

/// Opens the window, and runs the game until it is closed. `first` are opened over the title, in turn.
/// A hull or a modifier is looked for in `rules`, or with none in the game's own.
void run_in_window(const CommonOptions& common, std::vector<client::Destination> first = {},
                   const Rules* rules = nullptr);

} // namespace ib::cli
