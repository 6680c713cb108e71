#pragma once

#include "client/platform/window/frame_pacer.hpp"
#include "client/platform/window/window.hpp"
#include "client/screens/shell/director.hpp"

#include <chrono>

namespace ib::screens {

/// Null, with the reason in `problem`, if there is no display.
std::unique_ptr<platform::Window> open_game_window(std::optional<platform::WindowSize> size,
                                                   std::string& problem);

/// Joins the game to a window.
class WindowLoop {
public:
    WindowLoop(Game& game, platform::Window& window) : game_(game), window_(window), director_(game) {}

    /// Until the last screen, or the window, is closed.
    void run();
    /// Draws one frame, or waits a moment if there is nothing new to draw. True if it drew.
    bool turn();

    Director& director() { return director_; }

private:
    double frame_rate() const;

    Game& game_;
    platform::Window& window_;
    Director director_;
    platform::FramePacer pacer_;
    std::chrono::steady_clock::time_point last_look_;
};

} // namespace ib::screens
