#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ib::platform {

enum class Device : std::uint8_t { keyboard, mouse, pad };

/// One physical thing that can be pushed: a key by its place on the keyboard, a button, a notch of
/// the wheel, a trigger, or one direction of a stick.
struct Control {
    Device device = Device::keyboard;
    int code = 0;

    friend auto operator<=>(Control, Control) = default;
};

/// One pad, counted from 0. It is kept for a pad that is unplugged, in case that comes back.
using PadId = int;

/// A control, and for a pad's, which pad it is on.
struct Source {
    Control control;
    PadId pad = 0;

    friend auto operator<=>(Source, Source) = default;
};

/// Reads a name that holds on every layout: a key as an American keyboard prints it ("W", "Left Shift"),
/// "mouse_left", "wheel_up", "pad_a", "pad_left_stick_up". Case does not matter.
std::optional<Control> control_named(std::string_view name);
std::string control_name(Control control);

/// What the player's own layout prints on a key: "Z" for the key named "W", in France.
std::string key_label(Control key);

// From SDL's numbers.
Control key_control(int scancode);
/// The key whose work this one does, if the desktop has given it that of one that types no letter.
std::optional<Control> key_meant_by(int keycode);
Control mouse_control(int button);
Control wheel_control(bool up);
/// Nothing for a button that only a few pads have.
std::optional<Control> pad_button_control(int button);
/// Nothing for the negative half of a trigger.
std::optional<Control> pad_axis_control(int axis, bool positive);

} // namespace ib::platform
