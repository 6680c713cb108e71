#include "client/ui/widgets.hpp"

#include "base/core/text.hpp"

#include <numeric>

namespace ib::ui {
namespace {

constexpr float plate_corner = 8;
/// The share of a labelled row that its control takes.
constexpr float control_share = 0.5F;
constexpr TextStyle choice_style = type::label.sized(17).centred();

/// Draws a row's plate and label, and returns the room that is left for its control.
Rect labelled_row(Gui& gui, Rect box, std::string_view label, const Touch& touch, float control_width) {
    plate(gui, box, touch);
    Rect inside = padded(box, space::medium);
    if (label.empty()) {
        return inside;
    }
    const Rect control = cut_right(inside, control_width, space::small);
    gui.pen().text(inside, label, type::body);
    return control;
}

bool step_round(int& index, int step, std::size_t count) {
    const int size = static_cast<int>(count);
    index = (index + step + size) % size;
    return step != 0;
}

constexpr TextStyle tab_style = type::label.sized(17).centred();

/// All alike, unless a name would not fit. Then each is as wide as its name asks.
std::vector<Rect> tab_cells(const Pen& pen, Rect box, std::span<const std::string> names) {
    std::vector<float> widths(names.size());
    std::ranges::transform(names, widths.begin(), [&](const std::string& name) {
        return pen.width(name, tab_style) + 2 * space::small;
    });
    if (std::ranges::all_of(
            widths, [&](float width) { return width * static_cast<float>(names.size()) <= box.width; })) {
        std::ranges::fill(widths, 1.0F);
    }
    const float stretch = box.width / std::accumulate(widths.begin(), widths.end(), 0.0F);
    std::vector<Rect> cells(widths.size());
    std::ranges::transform(widths, cells.begin(),
                           [&](float width) { return cut_left(box, width * stretch); });
    return cells;
}

} // namespace

void plate(Gui& gui, Rect box, const Touch& touch) {
    gui.painter().rounded_rect(box, plate_corner, mix(colours::raised, colours::accent, 0.12F * touch.glow));
    if (touch.glow > 0) {
        gui.painter().rounded_outline(box, plate_corner, 2, faded(colours::accent, touch.glow));
    }
}

void button_face(Gui& gui, Rect box, const Touch& touch, bool primary) {
    platform::Painter& painter = gui.painter();
    if (touch.glow > 0) {
        painter.rounded_rect(box, plate_corner, faded(colours::accent, 0.3F * touch.glow), 18);
    }
    painter.rounded_rect(box, plate_corner, mix(colours::raised, colours::accent, touch.glow));
    painter.rounded_outline(box, plate_corner, primary ? 1.5F : 1,
                            primary ? faded(colours::accent, 0.6F) : faded(colours::text, 0.06F));
}

void draw_switch(platform::Painter& painter, Vec2 centre, bool on) {
    const Rect slot = Rect::around(centre, {44, 22});
    const Vec2 knob{on ? slot.right() - 11 : slot.x + 11, centre.y};
    painter.rounded_rect(slot, 11, on ? colours::accent : colours::track);
    painter.disc(knob, 8, on ? colours::night : colours::muted);
    if (on) {
        const Vec2 tick{slot.x + 13, knob.y};
        painter.polyline({tick + Vec2{-4, 0}, tick + Vec2{-1, 3}, tick + Vec2{4, -3}}, 2, colours::night);
    }
}

void draw_check_mark(platform::Painter& painter, Vec2 centre, Colour colour, float half_width) {
    painter.polyline({centre - Vec2{half_width, 0}, centre + Vec2{-2, 5}, centre + Vec2{half_width, -5}}, 3,
                     colour);
}

bool button(Gui& gui, Rect box, std::string_view label, const ButtonLook& look) {
    const Touch touch = gui.touch(box);
    button_face(gui, box, touch, look.primary);
    const Colour ink = mix(look.primary ? colours::accent : colours::text, colours::night, touch.glow);
    Rect inside = padded(box, space::medium);
    if (look.align == Align::left) {
        gui.pen().chevron({inside.x + 4 * touch.glow, inside.centre().y}, 0, faded(ink, touch.glow));
        cut_left(inside, 2 + space::medium * touch.glow);
    }
    if (!look.detail.empty()) {
        const TextStyle detail = type::note.in(mix(colours::muted, colours::night, touch.glow));
        const float room = inside.width - gui.pen().width(label, type::label) - space::medium;
        gui.pen().text(cut_right(inside, room), look.detail, detail.flush_right().elided());
    }
    TextStyle style = type::label.in(ink);
    style.align = look.align;
    gui.pen().text(inside, label, style);
    if (touch.activated) {
        gui.cue(look.sound);
    }
    return touch.activated;
}

bool toggle(Gui& gui, Rect box, std::string_view label, bool& value) {
    const Touch touch = gui.touch(box);
    if (touch.activated) {
        value = !value;
        gui.cue("toggle");
    }
    draw_switch(gui.painter(), labelled_row(gui, box, label, touch, 44).centre(), value);
    return touch.activated;
}

bool slider(Gui& gui, Rect box, std::string_view label, float& value, SliderRange range,
            std::string_view reading) {
    Touch touch = gui.touch(box, true);
    Rect control = labelled_row(gui, box, label, touch, box.width * control_share);
    gui.pen().text(cut_right(control, 60, space::small), reading, type::figure.sized(16).flush_right());
    const Rect rail = Rect::around(control.centre(), {control.width - space::medium, 6});

    // A press on the label or the reading only takes the focus.
    if (touch.clicked && (gui.pointer().x < control.x || gui.pointer().x > control.right())) {
        gui.end_drag();
        touch.dragged = false;
    }
    const float wanted = touch.dragged ? mix(range.low, range.high, (gui.pointer().x - rail.x) / rail.width)
                                       : value + static_cast<float>(touch.nudge) * range.step;
    const float stepped = std::clamp(std::round(wanted / range.step) * range.step, range.low, range.high);
    const bool changed = (touch.dragged || touch.nudge != 0) && std::abs(stepped - value) > range.step / 100;
    if (changed) {
        value = stepped;
        gui.cue("slider");
        gui.keep_moving();
    }

    const float fraction = std::clamp((value - range.low) / (range.high - range.low), 0.0F, 1.0F);
    gui.pen().meter(rail, fraction, colours::accent);
    gui.painter().disc({rail.x + rail.width * fraction, rail.centre().y}, 7 + 2 * touch.glow, colours::text);
    return changed;
}

bool choice(Gui& gui, Rect box, std::string_view label, int& index, std::span<const std::string> names) {
    const Touch touch = gui.touch(box, true);
    // A long name takes what the label leaves.
    const float wanted = gui.pen().width(names[index], choice_style) + 2 * space::medium + space::small;
    const float room = box.width - gui.pen().width(label, type::body) - 2 * space::medium - space::small;
    Rect control =
        labelled_row(gui, box, label, touch, std::max(box.width * control_share, std::min(wanted, room)));
    const bool backwards = touch.clicked && gui.pointer().x > control.x - space::medium &&
                           gui.pointer().x < control.x + control.width / 3;
    const bool changed =
        step_round(index, touch.activated ? (backwards ? -1 : 1) : touch.nudge, names.size());
    if (changed) {
        gui.cue("toggle");
    }
    const Colour arrows = mix(colours::faint, colours::accent, touch.glow);
    gui.pen().chevron(cut_left(control, space::medium).centre(), 180, arrows);
    gui.pen().chevron(cut_right(control, space::medium).centre(), 0, arrows);
    gui.pen().text(control, names[index], choice_style);
    return changed;
}

void typed_line(Gui& gui, Rect line, std::string_view text, std::size_t caret, bool selected,
                TextStyle style) {
    constexpr float caret_width = 2;
    Pen& pen = gui.pen();
    const std::string& unfinished = gui.input().composition;
    const bool replaced = selected && !unfinished.empty();
    const std::string up_to_caret = std::string(text.substr(0, replaced ? 0 : caret)) + unfinished;
    const std::string_view tail = text.substr(caret);

    // Long text slides along, to keep the caret in sight.
    std::string_view head = up_to_caret;
    while (!head.empty() && pen.width(head, style) > line.width - (tail.empty() ? 0 : 40)) {
        head.remove_prefix(first_character(head).size());
    }
    const std::string shown = pen.fitted(std::string(head).append(tail), line.width, style);
    if (std::exchange(style.align, Align::left) == Align::right) {
        cut_left(line, std::max(0.0F, line.width - pen.width(shown, style) - 1));
    }
    const auto place_after = [&](std::size_t bytes) { return line.x + pen.caret(shown, bytes, style); };
    const float at = place_after(head.size());
    // Unfinished text may have run either way.
    const float began = place_after(head.size() - std::min(unfinished.size(), head.size()));
    const Rect composing{std::min(at, began), line.y, std::abs(at - began), line.height};
    if (!unfinished.empty()) {
        gui.painter().rect({composing.x, line.bottom() - 1, composing.width, 1.5F}, colours::accent);
    } else if (selected) {
        gui.painter().rect({line.x, line.y, pen.width(head, style), line.height},
                           faded(colours::accent, 0.3F));
    }
    pen.text(line, shown, style.elided());
    gui.painter().rect({at, line.y, caret_width, line.height}, colours::accent);
    gui.type_at({composing.x, line.y, composing.width + caret_width, line.height});
}

bool tabs(Gui& gui, Rect box, int& index, std::span<const std::string> names) {
    const Touch touch = gui.touch(box, true);
    const int count = static_cast<int>(names.size());
    const std::vector<Rect> cells = tab_cells(gui.pen(), box.inset(space::tight), names);
    const auto passed =
        std::ranges::count_if(cells, [&](Rect cell) { return cell.right() < gui.pointer().x; });
    const int pointed = std::min(static_cast<int>(passed), count - 1);
    const int step =
        touch.clicked ? pointed - index : touch.nudge + gui.input().page + (touch.activated ? 1 : 0);
    const bool changed = step_round(index, step, names.size());
    if (changed) {
        gui.cue("toggle");
        gui.keep_moving();
    }

    gui.painter().rounded_rect(box, space::corner, colours::panel);
    for (int tab = 0; tab < count; ++tab) {
        const Rect cell = cells[tab];
        const bool hovered = touch.focused && cell.contains(gui.pointer());
        if (tab == index) {
            gui.painter().rounded_rect(cell, 7, mix(colours::track, colours::accent, touch.glow));
        }
        const Colour resting = hovered ? colours::text : colours::muted;
        const Colour ink = tab == index ? mix(colours::text, colours::night, touch.glow) : resting;
        gui.pen().text(padded(cell, space::small), names[tab], tab_style.in(ink));
    }
    return changed;
}

} // namespace ib::ui
