#include "client/app/window_loop.hpp"

#include "base/core/files.hpp"
#include "base/core/game_folder.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

/// Short enough that neither a signal nor a saved file is kept waiting.
constexpr Seconds idle_patience = 0.1F;
/// A little less, so that every idle turn looks.
constexpr std::chrono::milliseconds look_interval{95};
/// With no graphics card, half of this.
constexpr double leisurely_frame_rate = 62;
constexpr double minimised_frame_rate = 5;
/// With vsync the display sets the pace, so the game's own limit stays just out of its way.
constexpr double vsync_headroom = 1.04;

/// Each line of text, and its middle as a share of the picture's width and height.
std::string json_of(std::span<const ui::DrawnText> lines, Vec2 screen) {
    std::string json;
    for (const ui::DrawnText& line : lines) {
        json += fmt::format(R"({}{{"text": {}, "x": {}, "y": {}}})", json.empty() ? "" : ", ",
                            string_literal(line.text), line.box.centre().x / screen.x,
                            line.box.centre().y / screen.y);
    }
    return '[' + json + ']';
}

} // namespace

std::unique_ptr<platform::Window> open_game_window(std::optional<platform::WindowSize> size,
                                                   std::string& problem) {
    std::unique_ptr<platform::Window> window = platform::Window::open("Iron Bearing", size, problem);
    Diagnostics harmless;
    if (const auto icon =
            window ? read_file(data_folder() / "sprites/ui/icon.svg", harmless) : std::nullopt) {
        window->set_icon(platform::rasterise_svg(*icon, 128, 128));
    }
    return window;
}

WindowLoop::WindowLoop(App& app, platform::Window& window)
    : app_(app), window_(window), runner_(app), pacer_(app.user.browser == nullptr) {
    const platform::WindowSize usual{app.user.settings.window_width, app.user.settings.window_height};
    window.show(usual.width > 0 && usual.height > 0 ? std::optional(usual) : std::nullopt);
    last_size_ = window.size();
}

void WindowLoop::run(std::unique_ptr<App> app, std::unique_ptr<platform::Window> window) {
    // In a browser all this outlasts the call.
    struct Game {
        std::unique_ptr<platform::Window> window;
        std::unique_ptr<App> app;
        std::optional<WindowLoop> loop;
    };
    const auto game = std::make_shared<Game>();
    game->window = std::move(window);
    game->app = std::move(app);
    WindowLoop& loop = game->loop.emplace(*game->app, *game->window);
    const auto go_on = [game, &loop] {
        loop.turn();
        return !loop.runner_.finished();
    };
    if (Browser* const page = game->app->user.browser) {
        page->run(go_on, [game, &loop] {
            const Vec2 pixels = game->window->display().size();
            return json_of(loop.runner_.transcript(),
                           pixels / ui::scale_for(pixels, game->app->user.settings.interface_size));
        });
        return;
    }
    while (go_on()) {
    }
    loop.remember_size();
}

bool WindowLoop::turn() {
    // The wait comes before the input is read, so that the input is fresh when it is used.
    const bool idle = !runner_.busy();
    const std::optional<double> waited = idle ? 0.0 : pacer_.wait(frame_rate());
    if (!waited) {
        return false;
    }
    const double elapsed = *waited;
    for (const platform::InputEvent& event : window_.events(idle ? idle_patience : 0)) {
        runner_.take(event);
    }
    const auto now = std::chrono::steady_clock::now();
    if (now - last_look_ >= look_interval) {
        last_look_ = now;
        runner_.look_at_files();
        remember_size();
    }
    if (!runner_.busy()) {
        return false;
    }
    if (idle) {
        pacer_.skip_idle_time();
        pacer_.wait(frame_rate());
    }

    // Sleep and loading are kept from the screens, but they are real time.
    const auto start = pacer_.frame_start();
    app_.user.uptime += start - std::exchange(last_frame_, start) - std::chrono::duration<double>(elapsed);
    runner_.frame(window_.display(), static_cast<Seconds>(elapsed));
    if (const Screen* top = app_.screens.top()) {
        window_.display().present();
        if (top->playing() && !idle) {
            app_.user.governor.note_frame(static_cast<Seconds>(elapsed),
                                          static_cast<Seconds>(1 / frame_rate()));
        }
        window_.set_mode({.fullscreen = app_.user.settings.fullscreen,
                          .vsync = app_.user.settings.vsync,
                          .captive_pointer = top->playing(),
                          .watched = top->watched(),
                          .typing_at = runner_.typing_at(),
                          .language = top->data().words.language().code});
    }
    for (Screen* screen : app_.screens.visible()) {
        if (screen->take_loading()) {
            pacer_.skip_idle_time();
        }
    }
    for (const platform::Rumble& rumble : app_.user.take_rumbles()) {
        window_.gamepads().rumble(rumble);
    }
    return true;
}

/// Only a size that the player has given it, and only once they have stopped dragging.
void WindowLoop::remember_size() {
    const std::optional<platform::WindowSize> size = window_.size();
    const bool changed = size && std::exchange(last_size_, size) != size;
    const bool was_changing = std::exchange(resizing_, changed);
    if (size && (runner_.finished() ? changed || was_changing : was_changing && !changed)) {
        app_.user.settings.window_width = size->width;
        app_.user.settings.window_height = size->height;
        app_.user.settings_changed();
        app_.context().tell(app_.user.save_settings());
    }
}

double WindowLoop::frame_rate() const {
    if (window_.minimised()) {
        return minimised_frame_rate;
    }
    const double display = window_.refresh_rate() * (app_.user.settings.vsync ? vsync_headroom : 1);
    const double wanted =
        app_.user.settings.frame_cap > 0 ? std::max(app_.user.settings.frame_cap, 10) : display;
    const Screen* top = app_.screens.top();
    if (top != nullptr && top->motion_is_decoration()) {
        return std::min(wanted,
                        window_.display().accelerated() ? leisurely_frame_rate : leisurely_frame_rate / 2);
    }
    return wanted;
}

} // namespace ib::client
