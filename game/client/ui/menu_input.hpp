#pragma once

#include "base/core/ticks.hpp"
#include "base/core/tile.hpp"
#include "client/platform/input/input.hpp"

#include <string>

namespace ib::ui {

/// What the player asks of a menu in one frame, by whatever device. These keys cannot be rebound, so no
/// choice of bindings can shut a player out of the options.
struct MenuInput {
    Tile step;     ///< a move of the focus: -1, 0 or 1 along one axis
    int page = 0;  ///< -1 for the tab before, 1 for the next
    int wheel = 0; ///< notches towards the player
    bool confirm = false;
    bool back = false;

    Vec2 pointer; ///< in pixels
    bool pointer_moved = false;
    bool click = false;
    bool dragging = false;

    std::string composition; ///< an input method's unfinished text
};

/// Reads menus' input, and repeats a direction that is held.
class MenuReader {
public:
    MenuInput read(const platform::Input& input, Seconds elapsed);
    /// Whether it needs frames to keep coming.
    bool repeating() const { return held_ != Tile{}; }

private:
    Tile held_;
    Seconds until_repeat_ = 0;
};

} // namespace ib::ui
