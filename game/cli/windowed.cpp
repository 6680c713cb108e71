#include "cli/windowed.hpp"

#include "client/app/window_loop.hpp"

#include <iostream>

namespace ib::cli {

Status run_in_window(const CommonOptions& common, std::vector<screens::Destination> first) {
    Diagnostics diagnostics;
    std::optional<LoadedCampaign> campaign = common.library.campaign({}, diagnostics);
    report(std::exchange(diagnostics, {}));
    if (!campaign) {
        return Status::failure;
    }
    const screens::Launch launch{
        common.library, common.difficulty.empty() ? "" : chosen_difficulty(common, *campaign->rules).name,
        common.seed};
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

    screens::App app(launch, std::move(*campaign), diagnostics);
    report(diagnostics);
    if (diagnostics.has_errors()) {
        return Status::failure;
    }
    app.go(screens::to::Title{});
    for (screens::Destination& destination : first) {
        app.go(std::move(destination));
    }
    screens::WindowLoop(app, *window).run();
    return Status::success;
}

} // namespace ib::cli
