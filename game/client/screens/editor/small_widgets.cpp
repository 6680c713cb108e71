#include "client/screens/editor/small_widgets.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"

#include <fmt/format.h>

namespace ib::client::editing {

void draw_backing(Pen& pen, Rect area) {
    pen.painter().rect(area, colours::night);
    pen.painter().rect(area.inset(0.5F), colours::panel);
}

void draw_work_title(Pen& pen, Rect area, std::string_view name, bool unsaved) {
    const TextStyle style = type::label.sized(16).elided();
    area = padded(area, space::medium);
    const Rect title =
        Rect::around(area.centre(), {std::min(pen.width(name, style), area.width), area.height});
    pen.text(title, name, style);
    if (unsaved) {
        pen.painter().disc({title.right() + 9, title.centre().y}, 3.5F, colours::gold);
    }
}

bool icon_button(Gui& gui, Rect box, std::string_view icon, std::string_view label, IconLook look) {
    constexpr float icon_side = 22;
    const Touch touch = tile_face(gui, box, look.lit);
    Colour ink = look.available ? colours::text : colours::track;
    if (look.primary) {
        gui.painter().rounded_rect(box, 6, lightened(colours::accent, 0.5F * touch.glow));
        ink = colours::night;
    }
    Rect place = box;
    if (!label.empty() && box.width > 2 * box.height) {
        const TextStyle style = strong_type.sized(15).in(ink);
        Rect both = Rect::around(
            box.centre(),
            {std::min(icon_side + 7 + gui.pen().width(label, style), box.width - 8), box.height});
        place = cut_left(both, icon_side, 6);
        gui.pen().text(both, label, style);
    }
    gui.painter().icon("editor/" + std::string(icon), Rect::around(place.centre(), {icon_side, icon_side}), 0,
                       ink);
    return touch.activated && look.available;
}

std::vector<Span> with_shortcut(const Screen& screen, const std::string& label, std::string_view keys,
                                std::string_view pad) {
    const Words& words = screen.data().words;
    const bool by_pad = screen.user().device == platform::Device::pad;
    std::vector<Span> spans{{label + "  "}};
    if (by_pad && !pad.empty()) {
        spans.push_back({words("control." + std::string(pad)), true});
    } else if (!by_pad && !keys.empty()) {
        for (const std::string_view key : split(keys, '+')) {
            spans.push_back({words.phrase_or("key." + lower_case(key), key), true});
        }
    }
    return spans;
}

bool text_field(Gui& gui, Rect box, const std::string& text, const std::string& prompt) {
    constexpr float one_line = 30;
    const bool activated = tile_face(gui, box).activated;
    const bool wrapped = box.height > 1.4F * one_line;
    Rect inside = padded(box, space::small);
    const Rect pencil = cut_right(inside, 15, space::tight);
    gui.painter().icon("editor/brush", {pencil.x, pencil.y, pencil.width, one_line}, 0, colours::faint);
    const std::string& shown = text.empty() ? prompt : text;
    const TextStyle style = (wrapped || text.empty() ? small_type : strong_type)
                                .in(text.empty() ? mix(colours::faint, colours::muted, 0.35F) : colours::text)
                                .elided();
    if (wrapped) {
        gui.pen().paragraph(padded(inside, 0, 5), shown, style.sized(13));
    } else {
        gui.pen().text(inside, on_one_line(shown), style);
    }
    return activated;
}

Rect label_card(Pen& pen, Rect card, std::string_view name, Colour colour) {
    Rect picture = card.inset(space::tight);
    pen.text(padded(cut_bottom(picture, 20, 2), space::tight), on_one_line(std::string(name)),
             strong_type.sized(13).in(colour).elided());
    return picture;
}

void show_problems(Gui& gui, const Words& words, Rect area, std::span<const ProblemLine> problems,
                   std::size_t& first, const std::function<void(std::size_t, Rect, const Touch&)>& shown) {
    constexpr std::size_t at_a_time = 2;
    if (problems.empty()) {
        draw_check_mark(gui.painter(), cut_left(area, 24, space::tight).centre(), colours::good);
        gui.pen().text(area, words("editor.no_problems"), strong_type.in(colours::good));
        return;
    }
    first = first < problems.size() ? first : 0;
    const std::size_t begin = first;
    const std::size_t end = std::min(begin + at_a_time, problems.size());
    if (problems.size() > at_a_time) {
        const Rect box = cut_right(area, 76, bar_gap);
        first = tile_face(gui, box).activated ? end : begin;
        gui.pen().text(row_of(box.inset(3), 0, 2), fmt::format("{} / {}", end, problems.size()),
                       strong_type.centred().elided());
        gui.pen().chevron(row_of(box, 1, 2).centre(), 90, colours::text, 5);
    }
    for (std::size_t index = begin; index < end; ++index) {
        const Rect box = row_of(area, static_cast<int>(index - begin), at_a_time, 2);
        shown(index, box, tile_face(gui, box));
        Rect inside = padded(box, space::small);
        gui.painter().disc(cut_left(inside, 8, space::small).centre(), 4,
                           problems[index].severity == Severity::error ? colours::danger : colours::gold);
        gui.pen().text(inside, problems[index].text, small_type.sized(13).elided());
    }
}

} // namespace ib::client::editing
