#pragma once

#include "client/ui/widgets.hpp"

#include <functional>

namespace ib::client {

/// A row of widgets, each as wide as its words need in any language. Those after the `gap` stand at the
/// right.
class ToolRow {
public:
    explicit ToolRow(ui::Gui& gui) : gui_(gui) {}

    /// It is at least wide enough for `other_label`, so that a label can change and move nothing.
    void button(std::string label, std::function<void()> use, ui::ButtonLook look = {.sound = "toggle"},
                std::string_view other_label = "");
    void widget(float width, std::function<void(ui::Rect)> show) {
        tools_.push_back({width, 0, std::move(show)});
    }
    void gap() { before_gap_ = tools_.size(); }

    void show(ui::Rect row) const;

private:
    struct Tool {
        float fixed = 0;
        float words = 0; ///< the part of its width that gives way when the row is full
        std::function<void(ui::Rect)> show;
    };

    ui::Gui& gui_;
    std::vector<Tool> tools_;
    std::size_t before_gap_ = 0;
};

} // namespace ib::client
