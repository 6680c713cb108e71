#include "client/screens/editor/panel.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace ib::client::editing {
namespace {

constexpr float row_height = 27;
constexpr float row_gap = 3;
constexpr float arrow_width = 22;
constexpr float side_button_width = 24;
constexpr float indent_width = 8;
constexpr float foot_height = 22;

using PutNumber = std::function<void(std::optional<double>)>;

std::string in_figures(double number) {
    return fmt::format("{:.7g}", std::round(number * 1000) / 1000);
}

void take_typed_number(EditorState& state, const NumberRow& row, const PutNumber& put, std::string typed) {
    typed = trimmed(typed);
    double number = 0;
    const char* end = typed.data() + typed.size();
    // Limits come from floats, so 0.1 is a hair outside one of 0.1.
    constexpr double slack = 1e-6;
    if (typed.empty()) {
        put(std::nullopt);
    } else if (std::from_chars(typed.data(), end, number).ptr == end && number >= row.limits.low - slack &&
               number <= row.limits.high + slack && (!row.whole || number == std::floor(number))) {
        put(number);
    } else {
        state.note = {state.words(row.whole ? "editor.not_whole" : "editor.not_a_number",
                                  {{"text", typed},
                                   {"low", in_figures(row.limits.low)},
                                   {"high", in_figures(row.limits.high)}}),
                      colours::danger};
    }
}

} // namespace

Panel::Panel(Gui& frame, EditorState& shared, Rect area, Scroll& scroll)
    : gui(frame), state(shared), words(shared.screen.data().words), area_(area), rest_(area),
      scroll_(scroll) {
    cut_bottom(rest_, foot_height);
    if (area.contains(gui.pointer()) && (gui.input().wheel < 0 || scroll.more)) {
        scroll.first = std::max(0, scroll.first + 2 * gui.input().wheel);
    }
}

std::optional<Rect> Panel::row(float height) {
    show_side_buttons();
    const bool above = rows_++ < scroll_.first;
    full_ = full_ || (!above && height > rest_.height);
    last_ = above || full_ ? std::nullopt : std::optional(cut_top(rest_, height, row_gap));
    std::vector<SideButton> buttons = std::exchange(beside_, {});
    if (last_) {
        cut_left(*last_, indent_width * static_cast<float>(indent_));
        side_ = cut_right(*last_, (side_button_width + 2) * static_cast<float>(buttons.size()));
        unshown_ = std::move(buttons);
    }
    return last_;
}

/// They come after their row's own widget, so that the focus stays on that when they appear.
void Panel::show_side_buttons() {
    for (const SideButton& button : std::exchange(unshown_, {})) {
        cut_left(side_, 2);
        const Rect box = cut_left(side_, side_button_width);
        if (tile_face(gui, box).activated && button.callback) {
            state.later(button.callback);
        }
        const Colour colour = button.callback ? colours::text : colours::track;
        if (button.name == "remove") {
            gui.painter().icon("editor/remove", Rect::around(box.centre(), {16, 16}), 0, colour);
        } else {
            gui.pen().chevron(box.centre(), button.name == "earlier" ? -90 : 90, colour, 5);
        }
        offer_tip(gui, state, box, {{words("editor_order." + std::string(button.name))}});
    }
}

void Panel::keep_in_sight() {
    scroll_.seeking = scroll_.seeking && full_;
    if (scroll_.seeking) {
        ++scroll_.first;
        gui.keep_moving();
    }
}

void Panel::finish() {
    show_side_buttons();
    scroll_.more = full_;
    if (scroll_.first >= rows_ && scroll_.first > 0) {
        scroll_.first = 0;
        gui.keep_moving();
    }
    if (scroll_.first == 0 && !full_) {
        return;
    }
    const Rect foot = cut_bottom(area_, foot_height - 2);
    for (const bool down : {false, true}) {
        const Rect box = column_of(foot, down ? 1 : 0, 2, row_gap);
        const bool open = down ? full_ : scroll_.first > 0;
        if (tile_face(gui, box).activated && open) {
            scroll_.first = std::max(0, scroll_.first + (down ? 5 : -5));
        }
        gui.pen().chevron(box.centre(), down ? 90 : -90, open ? colours::text : colours::track, 5);
    }
}

void Panel::caption(std::string_view text, Colour colour) {
    if (std::optional<Rect> box = row(22)) {
        cut_top(*box, 6);
        gui.pen().text(*box, text, type::caption.sized(12).in(colour));
    }
}

void Panel::remark(std::string text) {
    const std::array spans{Span{std::move(text)}};
    const TextStyle style = small_type.sized(13).in(colours::muted);
    const float width = area_.width - indent_width * static_cast<float>(indent_);
    if (const std::optional<Rect> box = row(gui.pen().measure(spans, width, style).y + 6)) {
        gui.pen().paragraph(padded(*box, 0, 3), spans, style);
    }
}

std::optional<Rect> Panel::button_row(std::function<void()> callback, bool lit) {
    const std::optional<Rect> box = row(row_height);
    if (box && tile_face(gui, *box, lit).activated) {
        state.later(std::move(callback));
    }
    return box ? std::optional(padded(*box, space::small)) : std::nullopt;
}

void Panel::action(std::string_view label, std::function<void()> callback, bool lit,
                   std::string_view detail) {
    if (std::optional<Rect> inside = button_row(std::move(callback), lit)) {
        const float width = std::min(gui.pen().width(label, strong_type), inside->width);
        gui.pen().text(cut_left(*inside, width, space::small), label, strong_type);
        if (!detail.empty()) {
            gui.pen().text(*inside, detail, small_type.in(colours::muted).flush_right().elided());
        }
    }
}

void Panel::add(std::string_view label, std::function<void()> callback) {
    if (const std::optional<Rect> inside = button_row(std::move(callback))) {
        gui.pen().text(*inside, label, small_type.in(colours::good));
    }
}

void Panel::back(std::string_view title, std::function<void()> callback) {
    if (std::optional<Rect> inside = button_row(std::move(callback))) {
        gui.pen().chevron(cut_left(*inside, 10, space::small).centre(), 180, colours::text, 5);
        gui.pen().text(*inside, title, strong_type.elided());
    }
}

void Panel::field(std::string_view label, std::string_view value, std::string_view icon,
                  std::function<void()> callback, bool lit) {
    if (std::optional<Rect> inside = button_row(std::move(callback), lit)) {
        gui.painter().icon("editor/" + std::string(icon), cut_right(*inside, 15, space::tight), 0,
                           colours::faint);
        gui.pen().text(cut_left(*inside, gui.pen().width(label, small_type), space::small), label,
                       small_type);
        gui.pen().text(*inside, value, strong_type.flush_right().elided());
    }
}

void Panel::flag(std::string_view label, bool value, const std::function<void(bool)>& put) {
    const std::optional<Rect> box = row(row_height);
    if (!box) {
        return;
    }
    if (tile_face(gui, *box).activated) {
        state.later([put, value] { put(!value); });
    }
    Rect inside = padded(*box, space::small);
    const Rect slot = Rect::around(cut_right(inside, 30, space::tight).centre(), {30, 16});
    gui.painter().rounded_rect(slot, 8, value ? colours::accent : colours::track);
    gui.painter().disc({value ? slot.right() - 8 : slot.x + 8, slot.centre().y}, 5.5F,
                       value ? colours::night : colours::muted);
    gui.pen().text(inside, label, small_type);
}

std::optional<int> Panel::stepped(Rect box, std::string_view label, std::string_view value, float value_width,
                                  bool marked) {
    const Touch touch = tile_face(gui, box, false, true);
    cut_left(box, space::small);
    const Rect more = cut_right(box, arrow_width);
    const Rect middle = cut_right(box, value_width);
    const Rect less = cut_right(box, arrow_width);
    gui.pen().text(box, label, small_type);
    gui.pen().text(middle, value,
                   strong_type.in(marked ? colours::accent : colours::text).centred().elided());
    for (const auto& [arrow, step] : {std::pair{less, -1}, {more, 1}}) {
        gui.pen().chevron(arrow.centre(), step < 0 ? 180 : 0,
                          arrow.contains(gui.pointer()) ? colours::text : colours::faint, 5);
    }
    if (touch.clicked && (less.contains(gui.pointer()) || more.contains(gui.pointer()))) {
        return less.contains(gui.pointer()) ? -1 : 1;
    }
    return touch.activated || touch.nudge != 0 ? std::optional(touch.nudge) : std::nullopt;
}

void Panel::stepper(std::string_view label, std::string_view value, const std::function<void(int)>& put,
                    bool marked) {
    if (const std::optional<Rect> box = row(row_height)) {
        const float room = box->width - 2 * arrow_width - 12 - gui.pen().width(label, small_type);
        if (const std::optional<int> step = stepped(*box, label, value, std::min(room, 116.0F), marked)) {
            state.later([put, step] { put(*step == 0 ? 1 : *step); });
        }
    }
}

void Panel::number(const NumberRow& number, const PutNumber& put) {
    const std::optional<Rect> box = row(row_height);
    const std::string figures = number.value ? in_figures(*number.value) : "";
    const std::optional<int> step =
        box ? stepped(*box, number.label, number.value ? figures : "—", 52, number.clearable) : std::nullopt;
    if (step == 0) {
        const std::string help =
            words(number.clearable ? "editor.number_or_none" : "editor.number",
                  {{"low", in_figures(number.limits.low)}, {"high", in_figures(number.limits.high)}});
        state.screen.go(to::TextPrompt{number.label, help, figures,
                                       [&shared = state, number, put](const std::string& typed) {
                                           take_typed_number(shared, number, put, typed);
                                       }});
    } else if (step) {
        const double next = number.value.value_or(0) + *step * number.step;
        state.later([put, next, limits = number.limits] {
            put(std::round(std::clamp(next, limits.low, limits.high) * 1000) / 1000);
        });
    }
}

void Panel::text(std::string_view title, std::string_view help, const std::string& value,
                 const std::function<void(const std::string&)>& put) {
    const std::optional<Rect> box = row(row_height + 3);
    if (box && text_field(gui, *box, value)) {
        state.screen.go(to::TextPrompt{std::string(title), std::string(help), value, put});
    }
}

void Panel::tip(std::vector<Span> title, std::string more) {
    if (last_) {
        offer_tip(gui, state, *last_, std::move(title), std::move(more));
    }
}

} // namespace ib::client::editing
