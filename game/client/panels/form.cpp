#include "client/panels/form.hpp"

#include "client/hud/phrases.hpp"

namespace ib::client {

void Form::heading(std::string_view key) {
    ui::cut_top(area_, std::exchange(column_begun_, true) ? 12 : 0);
    gui_.pen().text(ui::padded(ui::cut_top(area_, 22, ui::space::tight), ui::space::tight), words_(key),
                    ui::type::caption);
}

ui::Rect Form::row() {
    return ui::cut_top(area_, row_height_, 6);
}

void Form::explain(std::string_view key) {
    if (gui_.last_is_focused()) {
        help_ = words_.phrase_or(std::string(key) + "_help", "");
    }
}

void Form::toggle(std::string_view key, bool& value) {
    changed_ = ui::toggle(gui_, row(), words_(key), value) || changed_;
    explain(key);
}

void Form::slider(std::string_view key, float& value, ui::SliderRange range, std::string_view reading) {
    changed_ = ui::slider(gui_, row(), words_(key), value, range, reading) || changed_;
    explain(key);
}

void Form::share(std::string_view key, float& value, ui::SliderRange range) {
    slider(key, value, range, percentage(value));
}

} // namespace ib::client
