#pragma once

#include "client/panels/page.hpp"
#include "client/panels/picture_marks.hpp"
#include "client/shell/screen.hpp"

// The widgets that both editors have, which are smaller than a menu's so that the work has room.

namespace ib::client::editing {

using namespace ui;

inline constexpr TextStyle small_type{.size = 14};
inline constexpr TextStyle strong_type{.size = 14, .bold = true};

inline constexpr float bar_height = 46;
inline constexpr float bar_button = 32;
inline constexpr float bar_gap = 3;
inline constexpr float group_gap = 10;
inline constexpr float status_height = 82;

/// Shown until the next press.
struct Note {
    std::string text;
    Colour colour = colours::good;
};

/// The opaque ground of one side of the screen.
void draw_backing(Pen& pen, Rect area);
/// The name of what is being edited, in the middle of `area`.
void draw_work_title(Pen& pen, Rect area, std::string_view name, bool unsaved);

struct IconLook {
    bool available = true;
    bool lit = false;
    bool primary = false;
};

/// `icon` is in sprites/editor. The label is shown only if the box is wide.
bool icon_button(Gui& gui, Rect box, std::string_view icon, std::string_view label, IconLook look = {});

/// The label, and key caps for the device in hand. `keys` is such as "Ctrl+S".
std::vector<Span> with_shortcut(const Screen& screen, const std::string& label, std::string_view keys,
                                std::string_view pad);

/// Text that is changed at a press: on one line, or wrapped if the box is tall. With none, the `prompt`
/// is shown in grey.
bool text_field(Gui& gui, Rect box, const std::string& text, const std::string& prompt = "");

/// Writes a level's name at the foot of its card, and returns the room for its picture.
Rect label_card(Pen& pen, Rect card, std::string_view name, Colour colour = colours::text);

struct ProblemLine {
    Severity severity{};
    std::string text;
};

/// Two at a time, from the `first`, with a button that turns to the next. `shown` is called after each
/// widget.
void show_problems(Gui& gui, const Words& words, Rect area, std::span<const ProblemLine> problems,
                   std::size_t& first, const std::function<void(std::size_t, Rect, const Touch&)>& shown);

} // namespace ib::client::editing
