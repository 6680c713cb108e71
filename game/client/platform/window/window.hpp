#pragma once

#include "client/platform/graphics/display.hpp"
#include "client/platform/input/gamepads.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ib::platform {

/// In the desktop's units, which on a dense screen are several pixels each.
struct WindowSize {
    int width = 0;
    int height = 0;

    friend bool operator==(WindowSize, WindowSize) = default;
};

/// The `wanted` size as far as it fits the desktop, or else one that suits it.
WindowSize size_for_desktop(WindowSize desktop, std::optional<WindowSize> wanted);

/// The middle of the desktop's point (x, y), in pixels of a window's picture.
Vec2 pixel_under(int x, int y, WindowSize window, Vec2 picture);

struct WindowMode {
    bool fullscreen = false;
    bool vsync = true;
    /// Hides the pointer, and keeps it inside the window.
    bool captive_pointer = false;
    /// Holds off the screen saver.
    bool watched = false;
    /// Lets text be typed, through an input method if the user has one. The place is in pixels.
    std::optional<Rect> typing_at;
    /// Its code. Only a web page has words of its own.
    std::string language;

    friend bool operator==(const WindowMode&, const WindowMode&) = default;
};

/// The game's window, and the devices that speak through it.
class Window {
public:
    /// Null, with the reason in `problem`, if there is no display. It is hidden until `show`.
    static std::unique_ptr<Window> open(const std::string& title, std::optional<WindowSize> size,
                                        std::string& problem);

    /// At the size that it was opened with; or else at its `usual` one; or else at one to suit the desktop.
    void show(std::optional<WindowSize> usual = {});
    /// Nothing while it fills the screen, or a page.
    std::optional<WindowSize> size() const;

    Display& display() { return *display_; }
    const Gamepads& gamepads() const { return *gamepads_; }
    /// Of the screen that the window is on.
    int refresh_rate() const;
    bool minimised() const;

    void set_icon(const Image& icon);
    void set_mode(const WindowMode& mode);

    /// All that has happened. If nothing has, it waits up to `patience` for something to, but never in a
    /// browser.
    std::vector<InputEvent> events(Seconds patience);

private:
    /// Stops SDL's video, which `open` started.
    struct Video {
        ~Video();
    };

    Window() = default;
    void translate(const SDL_Event& event, std::vector<InputEvent>& events);
    InputEvent pointed_at(int x, int y) const;
    void set_typing(std::optional<Rect> pixels);

    Video video_; ///< first, so that it goes last
    Owned<SDL_Window, SDL_DestroyWindow> handle_;
    std::optional<Display> display_;
    std::optional<Gamepads> gamepads_;
    WindowMode mode_;
    bool size_given_ = false;
};

} // namespace ib::platform
