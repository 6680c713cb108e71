#include "client/platform/input/control.hpp"

#include "base/core/names.hpp"
#include "base/core/text.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <utility>

namespace ib::platform {
namespace {

// Both lists follow SDL's numbering.
constexpr auto mouse_names = name_list("mouse_left", "mouse_middle", "mouse_right", "mouse_back",
                                       "mouse_forward", "wheel_down", "wheel_up");
constexpr int first_wheel_code = 5;

constexpr auto pad_names =
    name_list("pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide", "pad_start", "pad_left_stick",
              "pad_right_stick", "pad_left_bumper", "pad_right_bumper", "pad_up", "pad_down", "pad_left",
              "pad_right", "pad_left_stick_left", "pad_left_stick_right", "pad_left_stick_up",
              "pad_left_stick_down", "pad_right_stick_left", "pad_right_stick_right", "pad_right_stick_up",
              "pad_right_stick_down", "pad_left_trigger", "pad_right_trigger");
constexpr int first_stick_code = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
constexpr int first_trigger_code = first_stick_code + 2 * SDL_CONTROLLER_AXIS_TRIGGERLEFT;

/// For the keys that SDL has no name for, such as the one beside a European left Shift.
constexpr std::string_view numbered_key = "key_";

/// SDL names these after the system that it runs on, but the game's code and a player's files travel.
constexpr std::array<std::pair<std::string_view, SDL_Scancode>, 5> renamed_keys{
    {{"left gui", SDL_SCANCODE_LGUI},
     {"left windows", SDL_SCANCODE_LGUI},
     {"right gui", SDL_SCANCODE_RGUI},
     {"right windows", SDL_SCANCODE_RGUI},
     {"application", SDL_SCANCODE_APPLICATION}}};

} // namespace

std::optional<Control> control_named(std::string_view name) {
    const std::string text = lower_case(name);
    if (const auto* found = std::ranges::find(mouse_names, text); found != mouse_names.end()) {
        return Control{Device::mouse, static_cast<int>(found - mouse_names.begin())};
    }
    if (const auto* found = std::ranges::find(pad_names, text); found != pad_names.end()) {
        return Control{Device::pad, static_cast<int>(found - pad_names.begin())};
    }
    for (const auto& [spelling, key] : renamed_keys) {
        if (text == spelling) {
            return key_control(key);
        }
    }
    const long scancode = name.starts_with(numbered_key)
                              ? SDL_strtol(text.c_str() + numbered_key.size(), nullptr, 10)
                              : static_cast<long>(SDL_GetScancodeFromName(text.c_str()));
    if (scancode <= SDL_SCANCODE_UNKNOWN || scancode >= SDL_NUM_SCANCODES) {
        return std::nullopt;
    }
    return key_control(static_cast<int>(scancode));
}

std::string control_name(Control control) {
    if (control.device == Device::mouse) {
        return std::string(mouse_names.at(control.code));
    }
    if (control.device == Device::pad) {
        return std::string(pad_names.at(control.code));
    }
    const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
    return SDL_GetScancodeFromName(name) == control.code
               ? name
               : std::string(numbered_key) + std::to_string(control.code);
}

std::string key_label(Control key) {
    const SDL_Keycode typed = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key.code));
    // Keys bear capitals, but SDL knows only the Latin ones.
    const bool small = (typed >= L'а' && typed <= L'я') || (typed >= L'α' && typed <= L'ω' && typed != L'ς');
    const std::string label = SDL_GetKeyName(small ? typed - 0x20 : typed);
    return label.empty() ? control_name(key) : label;
}

Control key_control(int scancode) {
    return {Device::keyboard, scancode};
}

std::optional<Control> key_meant_by(int keycode) {
    switch (keycode) {
    case SDLK_BACKSPACE: return key_control(SDL_SCANCODE_BACKSPACE);
    case SDLK_DELETE: return key_control(SDL_SCANCODE_DELETE);
    case SDLK_ESCAPE: return key_control(SDL_SCANCODE_ESCAPE);
    case SDLK_KP_ENTER:
    case SDLK_RETURN: return key_control(SDL_SCANCODE_RETURN);
    case SDLK_SPACE: return key_control(SDL_SCANCODE_SPACE);
    case SDLK_TAB: return key_control(SDL_SCANCODE_TAB);
    default: break;
    }
    // SDL numbers each of the others after its usual place.
    const int usual_place = keycode ^ SDLK_SCANCODE_MASK;
    return usual_place > 0 && usual_place < SDL_NUM_SCANCODES ? std::optional(key_control(usual_place))
                                                              : std::nullopt;
}

Control mouse_control(int button) {
    return {Device::mouse, SDL_min(button, SDL_BUTTON_X2) - SDL_BUTTON_LEFT};
}

Control wheel_control(bool up) {
    return {Device::mouse, first_wheel_code + (up ? 1 : 0)};
}

std::optional<Control> pad_button_control(int button) {
    return button < first_stick_code ? std::optional(Control{Device::pad, button}) : std::nullopt;
}

std::optional<Control> pad_axis_control(int axis, bool positive) {
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return Control{Device::pad, first_stick_code + 2 * axis + (positive ? 1 : 0)};
    }
    if (!positive) {
        return std::nullopt;
    }
    return Control{Device::pad, first_trigger_code + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT};
}

} // namespace ib::platform
