#include "client/ui/menu_input.hpp"

#include <array>

namespace ib::ui {
namespace {

constexpr Seconds repeat_delay = 0.38F;
constexpr Seconds repeat_interval = 0.08F;
/// So that one slow frame never turns a tap into two steps.
constexpr Seconds longest_counted_frame = 0.05F;

struct Way {
    Tile step;
    std::array<std::string_view, 4> controls;
};

constexpr std::array<Way, 4> ways{{{{0, -1}, {"Up", "W", "pad_up", "pad_left_stick_up"}},
                                   {{0, 1}, {"Down", "S", "pad_down", "pad_left_stick_down"}},
                                   {{-1, 0}, {"Left", "A", "pad_left", "pad_left_stick_left"}},
                                   {{1, 0}, {"Right", "D", "pad_right", "pad_left_stick_right"}}}};

} // namespace

MenuInput MenuReader::read(const platform::Input& input, Seconds elapsed) {
    const auto held = [&](std::string_view name) { return input.held(name); };
    const auto pressed = [&](std::string_view name) { return input.pressed(name); };

    MenuInput menu{.confirm = input.any_pressed({"Return", "Space", "pad_a"}),
                   .back = input.any_pressed({"Escape", "pad_b", "mouse_back"}),
                   .pointer = input.pointer(),
                   .pointer_moved = input.pointer_moved(),
                   .click = pressed("mouse_left"),
                   .dragging = held("mouse_left"),
                   .composition = input.composition()};
    menu.page = static_cast<int>(input.any_pressed({"E", "Tab", "PageDown", "pad_right_bumper"})) -
                static_cast<int>(input.any_pressed({"Q", "PageUp", "pad_left_bumper"}));
    menu.wheel = static_cast<int>(pressed("wheel_down")) - static_cast<int>(pressed("wheel_up"));

    for (const Way& way : ways) {
        if (std::ranges::any_of(way.controls, pressed)) {
            menu.step = held_ = way.step;
            until_repeat_ = repeat_delay;
        }
        if (held_ == way.step && std::ranges::none_of(way.controls, held)) {
            held_ = {};
        }
    }
    until_repeat_ -= std::min(elapsed, longest_counted_frame);
    if (repeating() && until_repeat_ <= 0) {
        menu.step = held_;
        until_repeat_ = repeat_interval;
    }
    return menu;
}

} // namespace ib::ui
