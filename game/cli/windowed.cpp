#include "cli/windowed.hpp"

#include "client/screens/menus/title_screen.hpp"
#include "client/screens/shell/window_loop.hpp"

#include <iostream>

namespace ib::cli {

Status run_in_window(const CommonOptions& common, std::shared_ptr<const Rules> rules,
                     const std::function<void(screens::Game&)>& begin) {
    if (!rules) {
        return Status::failure;
    }
    const screens::Launch launch{.user_folder = common.user_folder,
                                 .campaign_file = campaign_file(),
                                 .difficulty =
                                     common.difficulty.empty() ? "" : chosen_difficulty(common, *rules).name,
                                 .seed = common.seed_or_usual(),
                                 .seed_given = common.seed.has_value()};
    std::optional<platform::WindowSize> size;
    if (common.size) {
        size = {common.size->width, common.size->height};
    }
    std::string problem;
    const std::unique_ptr<platform::Window> window = screens::open_game_window(size, problem);
    if (!window) {
        std::cerr << "ironbearing: error: " << problem << ".\n"
                  << "The commands check, sim (with --screenshot for a picture), verify, inputs, balance and "
                     "most of bench need no display; see --help.\n";
        return Status::failure;
    }

    Diagnostics diagnostics;
    screens::Game game(std::move(rules), launch, diagnostics);
    report(diagnostics);
    if (diagnostics.has_errors()) {
        return Status::failure;
    }
    game.open<screens::TitleScreen>();
    if (begin) {
        begin(game);
    }
    screens::WindowLoop(game, *window).run();
    return Status::success;
}

} // namespace ib::cli
