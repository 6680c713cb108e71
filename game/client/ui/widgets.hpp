#pragma once

#include "client/ui/gui.hpp"

// Each returns true in the frame in which the player uses it.

namespace ib::ui {

struct ButtonLook {
    /// Stands out even without the focus: what most players want next.
    bool primary = false;
    Align align = Align::centre;
    /// Small, at the right-hand end.
    std::string detail;
    std::string_view sound = "confirm";
};

struct SliderRange {
    float low = 0;
    float high = 1;
    float step = 0.05F;
};

bool button(Gui& gui, Rect box, std::string_view label, const ButtonLook& look = {});
bool toggle(Gui& gui, Rect box, std::string_view label, bool& value);
/// `reading` is the value in words, such as "80%".
bool slider(Gui& gui, Rect box, std::string_view label, float& value, SliderRange range,
            std::string_view reading);
/// One of a list, stepped through with arrows. The label may be empty.
bool choice(Gui& gui, Rect box, std::string_view label, int& index, std::span<const std::string> names);
/// One widget, which the page keys also work from wherever the focus is.
bool tabs(Gui& gui, Rect box, int& index, std::span<const std::string> names);

/// The line of a text field that has the keyboard, with any unfinished text at its `caret`, which is in
/// bytes. What is `selected` runs from the start to the caret.
void typed_line(Gui& gui, Rect line, std::string_view text, std::size_t caret, bool selected,
                TextStyle style);

/// The face that all widgets share, for making new ones.
void plate(Gui& gui, Rect box, const Touch& touch);
/// A button's, which lights up whole. What is written on it should turn to `colours::night` with the glow.
void button_face(Gui& gui, Rect box, const Touch& touch, bool primary = false);
/// The switch of a `toggle`.
void draw_switch(platform::Painter& painter, Vec2 centre, bool on);
/// It reaches `half_width` to each side.
void draw_check_mark(platform::Painter& painter, Vec2 centre, Colour colour, float half_width = 6);

} // namespace ib::ui
