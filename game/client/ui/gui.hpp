#pragma once

#include "client/ui/menu_input.hpp"
#include "client/ui/pen.hpp"

#include <optional>

namespace ib::ui {

/// What one screen's widgets remember between frames. A widget is known by the order in which it is shown.
struct GuiMemory {
    int focus = 0;
    int dragged = -1;
    std::vector<float> glows;
    std::vector<Rect> widgets; ///< as last shown
    Seconds age = 0;           ///< since the screen was opened
};

/// How the player is treating one widget in this frame.
struct Touch {
    bool focused = false;
    bool clicked = false;
    bool activated = false; ///< by a click or by confirming
    bool dragged = false;
    int nudge = 0;  ///< -1 for left and 1 for right, for a widget that takes them
    float glow = 0; ///< eases between 0 and 1 as the focus comes and goes
};

/// One frame of one screen. Widgets are drawn and answered in the same call:
///
///     if (button(gui, box, words("pause.resume"))) { close(); }
///
/// The focus follows the mouse, and keys or a pad move it to the nearest widget in their direction.
class Gui {
public:
    Gui(Pen& pen, GuiMemory& memory, MenuInput input, Seconds elapsed);

    Pen& pen() const { return pen_; }
    platform::Painter& painter() const { return pen_.painter(); }
    const MenuInput& input() const { return input_; }
    /// In interface units.
    Vec2 pointer() const { return input_.pointer / pen_.scale(); }
    Seconds age() const { return memory_.age; }

    /// Makes `box` a widget. One that `takes_nudges` keeps left and right for itself.
    Touch touch(Rect box, bool takes_nudges = false);
    /// Keeps this frame's keys and buttons from the widgets that follow, and from moving the focus.
    void take_keys();
    void end_drag() { memory_.dragged = -1; }
    /// Gives the focus to the widget that is shown next.
    void focus_next() { memory_.focus = static_cast<int>(widgets_.size()); }
    /// The same, but only as the screen opens.
    void focus_next_at_first();
    /// Shown so far in this frame.
    int widget_count() const { return static_cast<int>(widgets_.size()); }
    /// Whether the widget that was shown last has the focus.
    bool last_is_focused() const { return memory_.focus + 1 == static_cast<int>(widgets_.size()); }

    /// Goes from 0 to 1 over `duration`, `delay` after the screen opens.
    float entrance(Seconds delay = 0, Seconds duration = 0.22F);
    /// Asks for an interface sound, by name.
    void cue(std::string_view sound) { cue_ = sound; }
    /// Asks for another frame.
    void keep_moving() { moving_ = true; }
    /// Asks for typed text. An input method puts its candidates beside `box`.
    void type_at(Rect box) { typing_at_ = box; }

    /// Call after the last widget.
    void finish();
    std::string_view cue() const { return cue_; }
    bool moving() const { return moving_; }
    std::optional<Rect> typing_at() const { return typing_at_; }

private:
    void move_focus(int widget);

    Pen& pen_;
    GuiMemory& memory_;
    MenuInput input_;
    Seconds elapsed_;
    std::vector<Rect> widgets_;
    std::string_view cue_;
    std::optional<Rect> typing_at_;
    bool moving_ = false;
};

} // namespace ib::ui
