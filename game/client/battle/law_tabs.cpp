#include "client/battle/law_tabs.hpp"

#include "client/panels/laws.hpp"

namespace ib::client {
namespace {

/// In the order of `Guidance`.
constexpr auto law_keys = name_list("1", "2", "3", "4");
constexpr std::string_view next_law_button = "pad_right";

} // namespace

void draw_inline(ui::Pen& pen, ui::Rect& row, std::span<const ui::Span> spans, const ui::TextStyle& style) {
    const Vec2 size = pen.measure(spans, row.width, style);
    pen.paragraph(ui::Rect::around(ui::cut_left(row, size.x, 6).centre(), size), spans, style);
}

bool LawTabs::answer_click(const platform::Input& input) {
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        if (input.pressed("mouse_left") && tabs_[index].contains(input.pointer())) {
            law_ = static_cast<Guidance>(index);
            return true;
        }
    }
    return false;
}

bool LawTabs::answer_keys(const platform::Input& input, const Controls& controls) {
    const auto pressed = [&](std::string_view name) {
        return input.pressed(name) && !controls.binds(*platform::control_named(name));
    };
    for (std::size_t index = 0; index < law_keys.size(); ++index) {
        const auto law = static_cast<Guidance>(index);
        if (pressed(law_keys[index]) || (pressed(next_law_button) && index == choice() % law_keys.size())) {
            law_ = law;
            return true;
        }
    }
    return false;
}

void LawTabs::draw(ui::Pen& pen, ui::Rect& row, const Prompts& prompts) {
    const auto cap_of = [&](std::string_view control) {
        return std::array{ui::Span{label_of(*platform::control_named(control), prompts.words), true}};
    };
    const bool pad = prompts.device == platform::Device::pad;
    const ui::TextStyle cap_style = ui::type::label.sized(13);
    if (pad) {
        ui::cut_left(row, ui::space::tight);
        draw_inline(pen, row, cap_of(next_law_button), cap_style);
    }
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        const auto law = static_cast<Guidance>(index);
        const std::string name = law_name(prompts.words, law);
        const auto cap = cap_of(law_keys[index]);
        const ui::TextStyle style =
            ui::type::label.sized(16).in(law == law_ ? law_colour(law) : ui::colours::muted);
        const float cap_room = pad ? 0 : pen.measure(cap, row.width, cap_style).x + 6;
        const ui::Rect tab = ui::cut_left(row, cap_room + pen.width(name, style) + 38, ui::space::tight);
        tabs_[index] = pen.painter().transform().to_pixels(tab);

        pen.painter().rounded_rect(tab, 7,
                                   mix(ui::colours::raised, law_colour(law), law == law_ ? 0.14F : 0));
        if (law == law_) {
            pen.painter().rounded_outline(tab, 7, 2, law_colour(law));
        }
        ui::Rect inside = ui::padded(tab, 9);
        if (!pad) {
            draw_inline(pen, inside, cap, cap_style);
        }
        draw_law_badge(pen.painter(), law, ui::cut_right(inside, 12).centre(), 6);
        pen.text(inside, name, style);
    }
}

} // namespace ib::client
