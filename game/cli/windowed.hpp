#pragma once

#include "cli/common.hpp"

namespace ib::screens {
class Game;
}

namespace ib::cli {

/// Opens the window, and runs the game until it is closed. `begin` may open a screen over the title.
/// Null `rules` are a failure that has been reported already.
Status run_in_window(const CommonOptions& common, std::shared_ptr<const Rules> rules,
                     const std::function<void(screens::Game&)>& begin);

} // namespace ib::cli
