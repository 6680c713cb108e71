#pragma once

#include "client/screens/editor/actions.hpp"
#include "content/formats/fields.hpp"

// The level editor's own widgets.

namespace ib::client::editing {

/// Names the widget, if the player is pointing at it or has stepped to it.
void offer_tip(Gui& gui, EditorState& state, Rect box, std::vector<Span> title, std::string more = "");
void show_tip(Pen& pen, const EditorState& state);
/// A row or more of tabs. Returns the one that was pressed, if any.
std::optional<int> show_tabs(Gui& gui, EditorState& state, Rect area, std::string_view phrases,
                             std::span<const std::string_view> names, int chosen);
/// With its icon, and its name too if the box is wide.
void action_button(Gui& gui, EditorState& state, Rect box, std::string_view name, bool primary = false);

struct NumberRow {
    std::string label;
    std::optional<double> value;
    Limits<double> limits;
    double step = 1;
    bool whole = false;
    /// The level sets it, so it can be put back to the usual.
    bool clearable = false;
};

/// A small button at the right of a row. With nothing to call, it is dimmed.
struct SideButton {
    std::string_view name; ///< "earlier", "later" or "remove"
    std::function<void()> callback;
};

/// A column of rows. Those that do not fit are reached by the wheel, or by arrows at its foot.
/// Whatever a row is given to call is called later, when the draft is no longer being read.
class Panel {
public:
    Panel(Gui& frame, EditorState& shared, Rect area, Scroll& scroll);

    /// Nothing if it is out of sight.
    std::optional<Rect> row(float height);
    /// For the row that is shown next.
    void beside(std::vector<SideButton> buttons) { beside_ = std::move(buttons); }
    /// Of the rows that follow, by so many steps more.
    void indent(int steps) { indent_ += steps; }
    /// If the scroll is seeking, the last row is the one that it seeks.
    void keep_in_sight();

    void caption(std::string_view text, Colour colour = colours::muted);
    void remark(std::string text);
    void action(std::string_view label, std::function<void()> callback, bool lit = false,
                std::string_view detail = "");
    /// Quieter than an action, since it ends a list of them.
    void add(std::string_view label, std::function<void()> callback);
    /// The title of a page, which leads back out of it.
    void back(std::string_view title, std::function<void()> callback);
    /// A value that is changed somewhere else, in the way that the `icon` suggests.
    void field(std::string_view label, std::string_view value, std::string_view icon,
               std::function<void()> callback, bool lit = false);
    void flag(std::string_view label, bool value, const std::function<void(bool)>& put);
    /// `put` gets a step of -1 or 1. A value that is `marked` differs from the usual.
    void stepper(std::string_view label, std::string_view value, const std::function<void(int)>& put,
                 bool marked = false);
    /// Stepped, or typed. `put` gets nothing if it is cleared.
    void number(const NumberRow& number, const std::function<void(std::optional<double>)>& put);
    void text(std::string_view title, std::string_view help, const std::string& value,
              const std::function<void(const std::string&)>& put);
    /// For the row that was shown last.
    void tip(std::vector<Span> title, std::string more = "");
    /// Call after the last row.
    void finish();

    Gui& gui;
    EditorState& state;
    const Words& words;

private:
    /// A whole row that is one button. Returns the room for its words.
    std::optional<Rect> button_row(std::function<void()> callback, bool lit = false);
    void show_side_buttons();
    /// Draws a label and a value between arrows. Returns the step asked for, which is 0 for the value itself.
    std::optional<int> stepped(Rect box, std::string_view label, std::string_view value, float value_width,
                               bool marked);

    Rect area_;
    Rect rest_;
    Scroll& scroll_;
    int rows_ = 0;
    bool full_ = false;
    std::optional<Rect> last_;
    std::vector<SideButton> beside_;
    std::vector<SideButton> unshown_; ///< of the last row
    Rect side_;
    int indent_ = 0;
};

} // namespace ib::client::editing
