#pragma once

#include "client/clips/camera_plan.hpp"
#include "client/clips/stretch.hpp"
#include "client/ui/words.hpp"
#include "client/view/looks.hpp"
#include "client/view/options.hpp"
#include "content/kinds/rules.hpp"

namespace ib::client {

/// What a clip is made with. All that it refers to must outlive the making.
struct ClipKit {
    std::filesystem::path data_folder;
    const Rules& rules; ///< for a mod's sprites
    const Mod& mod;     ///< for its sounds
    const view::Looks& looks;
    const ui::Words& words;
    view::Options options;
};

/// All that is settled before a clip's picture and sound are made.
struct Storyboard {
    const replay::Replay& replay;
    ClipKit kit;
    Vec2 pixels;
    std::vector<Take> takes;
    std::vector<CameraPlan> cameras; ///< one for each
};

} // namespace ib::client
