#pragma once

#include "client/app/screen_runner.hpp"
#include "client/platform/window/frame_pacer.hpp"
#include "client/platform/window/window.hpp"

#include <chrono>

namespace ib::client {

/// Null, with the reason in `problem`, if there is no display.
std::unique_ptr<platform::Window> open_game_window(std::optional<platform::WindowSize> size,
                                                   std::string& problem);

/// Joins the game to a window.
class WindowLoop {
public:
    /// Shows the window.
    WindowLoop(App& app, platform::Window& window);

    /// Until the last screen, or the window, is closed. In a browser it returns at once, and the page goes
    /// on.
    static void run(std::unique_ptr<App> app, std::unique_ptr<platform::Window> window);
    /// Draws one frame if one is due. With nothing new to draw, on a desktop, it waits a moment. True if it
    /// drew.
    bool turn();

    ScreenRunner& runner() { return runner_; }

private:
    double frame_rate() const;
    void remember_size();

    App& app_;
    platform::Window& window_;
    ScreenRunner runner_;
    platform::FramePacer pacer_;
    std::chrono::steady_clock::time_point last_look_;
    std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
    std::optional<platform::WindowSize> last_size_;
    bool resizing_ = false;
};

} // namespace ib::client
