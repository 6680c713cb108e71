#include "client/platform/window/window.hpp"

#include "base/core/browser.hpp"

#include <SDL.h>

#include <algorithm>

namespace ib::platform {
namespace {

constexpr WindowSize smallest_window{640, 360};
constexpr WindowSize plain_window{1280, 720};

/// With no display SDL quietly starts on a driver that shows nothing. That is fine only if asked for.
bool video_is_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") &&
           (asked == nullptr || driver != asked);
}

InputEvent push_of(Control control, bool down) {
    return {.kind = InputEvent::Kind::pushed, .control = control, .amount = down ? 1.0F : 0.0F};
}

InputEvent input_of(const Browser::Event& event) {
    using enum InputEvent::Kind;
    constexpr std::array kinds{dropped, linked, composed, typed, focus_lost, windowed, new_font};
    static_assert(kinds.size() == names_of(Browser::Event::Kind{}).size());
    return {.kind = kinds[static_cast<std::size_t>(event.kind)], .text = event.text};
}

} // namespace

WindowSize size_for_desktop(WindowSize desktop, std::optional<WindowSize> wanted) {
    if (wanted) {
        return {std::min(std::max(wanted->width, smallest_window.width), desktop.width),
                std::min(std::max(wanted->height, smallest_window.height), desktop.height)};
    }
    for (const int height : {1800, 1440, 1080, 900}) {
        const int width = height * 16 / 9;
        if (width * 8 <= desktop.width * 7 && height * 8 <= desktop.height * 7) {
            return {width, height};
        }
    }
    if (desktop.width >= plain_window.width && desktop.height >= plain_window.height) {
        return plain_window;
    }
    // With room left for its frame.
    const int unit = std::min(desktop.width / 17, desktop.height / 10);
    return {16 * unit, 9 * unit};
}

Vec2 pixel_under(int x, int y, WindowSize window, Vec2 picture) {
    return {(static_cast<float>(x) + 0.5F) * picture.x / static_cast<float>(window.width),
            (static_cast<float>(y) + 0.5F) * picture.y / static_cast<float>(window.height)};
}

Window::Video::~Video() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

std::unique_ptr<Window> Window::open(const std::string& title, std::optional<WindowSize> size,
                                     std::string& problem) {
    SDL_SetHint(SDL_HINT_APP_NAME, title.c_str());
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");

    std::unique_ptr<Window> window(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? new Window : nullptr);
    if (!window || video_is_unseen()) {
        problem = "there is no display to open a window on";
        return nullptr;
    }
    const auto [width, height] = size.value_or(plain_window);
    window->size_given_ = size.has_value() || browser() != nullptr;
    // Hidden until it has a renderer, because choosing one can make the window anew.
    window->handle_.reset(
        SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    SDL_Window* const handle = window->handle_.get();
    RendererHandle renderer = handle != nullptr ? make_renderer(handle) : nullptr;
    if (!renderer) {
        problem = std::string("no window could be opened: ") + SDL_GetError();
        return nullptr;
    }
    // An input method would otherwise swallow the driving keys.
    SDL_StopTextInput();
    window->display_.emplace(std::move(renderer));
    window->gamepads_.emplace();
    return window;
}

void Window::show(std::optional<WindowSize> usual) {
    SDL_Window* const handle = handle_.get();
    if (SDL_Rect desktop{}; !size_given_ && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        const auto [width, height] = size_for_desktop({desktop.w, desktop.h}, usual);
        SDL_SetWindowSize(handle, width, height);
        SDL_SetWindowPosition(handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    if (const std::optional<WindowSize> now = size()) {
        SDL_SetWindowMinimumSize(handle, std::min(now->width, smallest_window.width),
                                 std::min(now->height, smallest_window.height));
    }
    SDL_ShowWindow(handle);
}

std::optional<WindowSize> Window::size() const {
    WindowSize size;
    SDL_GetWindowSize(handle_.get(), &size.width, &size.height);
    const bool fills_screen = (SDL_GetWindowFlags(handle_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    return fills_screen || browser() != nullptr ? std::nullopt : std::optional(size);
}

int Window::refresh_rate() const {
    // A browser will not say, but it never asks for more frames than its display shows.
    if (constexpr int fastest = 1000; browser() != nullptr) {
        return fastest;
    }
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(handle_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::set_icon(const Image& icon) {
    if (!icon.empty()) {
        SDL_SetWindowIcon(handle_.get(), surface_over(icon).get());
    }
}

void Window::set_mode(const WindowMode& mode) {
    if (browser() != nullptr && mode != mode_) {
        browser()->set_mode(
            {mode.fullscreen, mode.captive_pointer, mode.typing_at.has_value(), mode.language});
    } else if (mode.fullscreen != mode_.fullscreen) {
        SDL_SetWindowFullscreen(handle_.get(), mode.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (mode.vsync != mode_.vsync) {
        SDL_RenderSetVSync(display_->renderer(), mode.vsync ? 1 : 0);
    }
    if (mode.captive_pointer != mode_.captive_pointer) {
        SDL_SetWindowMouseGrab(handle_.get(), mode.captive_pointer ? SDL_TRUE : SDL_FALSE);
        SDL_ShowCursor(mode.captive_pointer ? SDL_DISABLE : SDL_ENABLE);
    }
    if (mode.watched != mode_.watched) {
        mode.watched ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    }
    if (mode.typing_at != mode_.typing_at) {
        set_typing(mode.typing_at);
    }
    mode_ = mode;
}

void Window::set_typing(std::optional<Rect> pixels) {
    if (!pixels) {
        SDL_StopTextInput();
        return;
    }
    int width = 0;
    SDL_GetWindowSize(handle_.get(), &width, nullptr);
    const float scale = static_cast<float>(width) / display_->size().x;
    const Box box = box_round(Rect::between(pixels->top_left() * scale, pixels->bottom_right() * scale));
    SDL_Rect place{box.left, box.top, box.width(), box.height()};
    SDL_SetTextInputRect(&place);
    if (!mode_.typing_at) {
        SDL_StartTextInput();
    }
}

std::vector<InputEvent> Window::events(Seconds patience) {
    std::vector<InputEvent> events;
    if (browser() != nullptr) {
        std::ranges::transform(browser()->take_events(), std::back_inserter(events), input_of);
    } else if (patience > 0) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(patience * 1000));
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        translate(event, events);
    }
    return events;
}

InputEvent Window::pointed_at(int x, int y) const {
    WindowSize size;
    SDL_GetWindowSize(handle_.get(), &size.width, &size.height);
    return {.kind = InputEvent::Kind::pointed, .at = pixel_under(x, y, size, display_->size())};
}

void Window::translate(const SDL_Event& event, std::vector<InputEvent>& events) {
    using enum InputEvent::Kind;
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        events.push_back(push_of(key_control(event.key.keysym.scancode), event.type == SDL_KEYDOWN));
        events.back().kind = event.key.repeat != 0 ? repeated : pushed;
        events.back().meaning = key_meant_by(event.key.keysym.sym);
        break;
    case SDL_TEXTINPUT: events.push_back({.kind = typed, .text = event.text.text}); break;
    case SDL_TEXTEDITING: events.push_back({.kind = composed, .text = event.edit.text}); break;
    case SDL_TEXTEDITING_EXT:
        events.push_back({.kind = composed, .text = event.editExt.text});
        SDL_free(event.editExt.text);
        break;
    case SDL_MOUSEMOTION: events.push_back(pointed_at(event.motion.x, event.motion.y)); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        events.push_back(pointed_at(event.button.x, event.button.y));
        events.push_back(push_of(mouse_control(event.button.button), event.type == SDL_MOUSEBUTTONDOWN));
        break;
    case SDL_MOUSEWHEEL:
        for (int notch = 0; notch < std::abs(event.wheel.y); ++notch) {
            events.push_back(push_of(wheel_control(event.wheel.y > 0), true));
            events.push_back(push_of(wheel_control(event.wheel.y > 0), false));
        }
        break;
    case SDL_WINDOWEVENT:
        events.push_back({.kind = event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ? focus_lost : exposed});
        if (event.window.event == SDL_WINDOWEVENT_CLOSE) {
            events.back().kind = dismissed;
        }
        // On Windows, SDL can take the input method only from a window that has the focus.
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && !mode_.typing_at) {
            SDL_StopTextInput();
        }
        break;
    case SDL_RENDER_DEVICE_RESET:
        display_->forget_textures();
        events.push_back({.kind = exposed});
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        events.push_back({.kind = event.type == SDL_DROPFILE ? dropped : linked, .text = event.drop.file});
        SDL_free(event.drop.file);
        break;
    case SDL_QUIT: events.push_back({.kind = closed}); break;
    default: gamepads_->translate(event, events); break;
    }
}

} // namespace ib::platform
