#pragma once

#include "client/ui/widgets.hpp"
#include "client/ui/words.hpp"

namespace ib::client {

/// A column of settings, one to a row. A row's `key` names its label; the phrase "KEY_help", if there is
/// one, explains it while it has the focus.
class Form {
public:
    Form(ui::Gui& gui, const ui::Words& words, ui::Rect area, float row_height = ui::space::row)
        : gui_(gui), words_(words), area_(area), row_height_(row_height) {}

    /// Carries on in another column.
    void move_to(ui::Rect area) {
        area_ = area;
        column_begun_ = false;
    }
    /// What the rows so far have left of the column.
    ui::Rect rest() const { return area_; }
    void heading(std::string_view key);
    /// The room for a row of the caller's own. Call `explain` after its widget.
    ui::Rect row();
    void explain(std::string_view key);

    void toggle(std::string_view key, bool& value);
    void slider(std::string_view key, float& value, ui::SliderRange range, std::string_view reading);
    /// A slider that reads as a percentage.
    void share(std::string_view key, float& value, ui::SliderRange range = {});
    /// `names` are how `values` are shown.
    template <class Value>
    void choice(std::string_view key, Value& value, const std::vector<Value>& values,
                const std::vector<std::string>& names) {
        const auto found = std::ranges::find(values, value);
        int index = found == values.end() ? 0 : static_cast<int>(found - values.begin());
        if (ui::choice(gui_, row(), words_(key), index, names)) {
            value = values[index];
            changed_ = true;
        }
        explain(key);
    }

    /// In this frame.
    bool changed() const { return changed_; }
    const std::string& help() const { return help_; }

private:
    ui::Gui& gui_;
    const ui::Words& words_;
    ui::Rect area_;
    float row_height_;
    bool column_begun_ = false;
    bool changed_ = false;
    std::string help_;
};

} // namespace ib::client
