#pragma once

#include "base/core/ticks.hpp"
#include "base/core/vec2.hpp"
#include "client/platform/input/control.hpp"

#include <functional>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ib::platform {

/// One thing that the player, or the desktop, did.
struct InputEvent {
    enum class Kind : std::uint8_t {
        pushed,   ///< `control` now stands at `amount`, from 0 (let go) to 1
        repeated, ///< the key `control` has been held long enough to repeat
        pointed,  ///< the pointer is now `at`, in pixels of the picture
        typed,    ///< `text`
        composed, ///< an input method's unfinished `text`, which replaces the last
        dropped,  ///< a file, whose path is `text`
        linked,   ///< `text` that may be a level's link
        focus_lost,
        pad_found,
        pad_lost,
        windowed,  ///< full screen has ended, and not at the game's asking
        new_font,  ///< text must be set again
        exposed,   ///< the picture must be drawn again
        dismissed, ///< by the window's button, which a screen may question
        closed,    ///< by a signal, or by the desktop as it shuts down
    };

    Kind kind = Kind::exposed;
    Control control;
    float amount = 0;
    Vec2 at;
    std::string text;
    /// The key that the desktop takes `control` for, as when Caps Lock is made an Esc.
    std::optional<Control> meaning;
    PadId pad = 0; ///< that was pushed, found or lost
};

/// One pad can show as two devices. Both then tell of each press, within this time of each other.
inline constexpr Seconds echo_time = 0.06F;

/// What is held now, and what has happened since the last frame. All pads act as one, until it is split.
class Input {
public:
    /// Forgets the last frame's happenings. What is held stays held.
    void begin_frame(Seconds elapsed);
    void take(const InputEvent& event);
    /// As a `pad_lost`, but it interrupts nothing.
    void forget_pad(PadId pad);
    /// Makes that key stand for another, wherever controls go by their meaning.
    void take_for(Control key, Control meaning);

    /// As if no other controls had been touched.
    Input only(const std::function<bool(Source)>& heard) const;
    /// As if there were no other device.
    Input on_pad(PadId pad) const;
    Input on_keyboard() const;
    Input on_keyboard_and_mouse() const;

    /// From 0 to 1. Only sticks and triggers have values between.
    float amount(Control control) const;
    bool held(Control control) const;
    /// True even if it was let go again within the frame.
    bool pressed(Control control) const;
    /// In order, once for each press.
    const std::vector<Control>& presses() const { return presses_; }
    /// The same with their pads, and with the echoes of a pad that shows as two.
    const std::vector<Source>& every_press() const { return every_press_; }
    /// All that is held, or was pressed in this frame.
    std::vector<Source> in_use() const;
    const std::vector<Control>& repeats() const { return repeats_; }
    const std::string& typed() const { return typed_; }

    /// What an input method has yet to finish. Until it does, the keys are its own.
    const std::string& composition() const { return composition_; }

    /// What the desktop took it for when it was last pushed.
    Control meaning_of(Control control) const;
    // For controls that cannot be rebound, which go by their meaning. A name that `control_named` does not
    // know throws.
    bool held(std::string_view name) const;
    bool pressed(std::string_view name) const;
    /// Its presses and its repeats.
    int strokes(std::string_view name) const;
    bool any_held(std::initializer_list<std::string_view> names) const;
    bool any_pressed(std::initializer_list<std::string_view> names) const;
    bool shift_held() const { return any_held({"Left Shift", "Right Shift"}); }
    bool alt_held() const { return any_held({"Left Alt", "Right Alt"}); }
    /// Or a Mac's Command key.
    bool ctrl_held() const { return any_held({"Left Ctrl", "Right Ctrl", "Left GUI", "Right GUI"}); }

    Vec2 pointer() const { return pointer_.value_or(Vec2{}); }
    /// False until the pointer has been over the window.
    bool pointer_known() const { return pointer_.has_value(); }
    bool pointer_moved() const { return pointer_moved_; }

    /// The window has lost the keyboard, or a pad has been unplugged.
    bool interrupted() const { return interrupted_; }
    /// What the player touched last, and so what prompts should name.
    Device device() const { return device_; }
    /// Those that are plugged in.
    const std::set<PadId>& pads() const { return pads_; }

private:
    struct Push {
        float amount = 0;
        bool held = false;
        Control meaning;
        double began = 0; ///< by `clock_`
    };

    void push(const InputEvent& event);
    void list_presses();
    Input on_one(Device device, PadId pad) const;

    std::map<Source, Push> pushes_;
    std::vector<Control> presses_;
    std::vector<Source> every_press_;
    std::set<PadId> pads_;
    double clock_ = 0;
    std::vector<Control> repeats_;
    std::string typed_;
    std::string composition_;
    std::optional<Vec2> pointer_;
    bool pointer_moved_ = false;
    bool interrupted_ = false;
    Device device_ = Device::keyboard;
};

} // namespace ib::platform
