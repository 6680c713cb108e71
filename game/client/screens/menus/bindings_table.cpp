#include "client/screens/menus/bindings_table.hpp"

#include "client/ui/widgets.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr float action_name_width = 244;
constexpr int slot_count = career::Binding::pad_slot + 1;

std::vector<Action> actions_in(BindingsTable::Half half) {
    using enum Action;
    if (half == BindingsTable::Half::fighting) {
        return {fire, missile, lock, unlock, mine, flare, boost, restart, reset_run, pause};
    }
    return {up,       down,      left,    right,    aim_up,   aim_down,
            aim_left, aim_right, zoom_in, zoom_out, set_mark, go_to_mark};
}

std::string action_name(Action action, const Words& words) {
    return words(fmt::format("action.{}", name_of(action)));
}

} // namespace

BindingsTable::Remark BindingsTable::show(Gui& gui, Rect area, Rect& footer, Half half) {
    const Words& words = screen_.data().words;
    Rect heads = cut_top(area, 22, space::tight);
    cut_left(heads, action_name_width, space::small);
    const Rect pad_head = column_of(heads, slot_count - 1, slot_count, space::small);
    gui.pen().text(Rect::between(heads.top_left(), {pad_head.x, heads.bottom()}), words("bindings.keys"),
                   type::caption.centred());
    gui.pen().text(pad_head, words("options.gamepad"), type::caption.centred());

    const std::vector<Action> actions = actions_in(half);
    const auto rows = static_cast<int>(actions.size());
    Remark remark = first_clash();
    int row = 0;
    for (const Action action : actions) {
        show_row(gui, row_of(area, row++, rows, space::tight), action, remark);
    }
    if (button(gui, cut_right(footer, 220, space::medium), words("bindings.reset"))) {
        screen_.user().settings.bindings = screen_.user().default_bindings();
        screen_.user().settings_changed();
    }
    return remark.text.empty() ? Remark{words("bindings.help")} : remark;
}

void BindingsTable::show_row(Gui& gui, Rect row, Action action, Remark& remark) {
    const Words& words = screen_.data().words;
    gui.painter().rounded_rect(row, 8, faded(colours::panel, 0.7F));
    gui.pen().text(padded(cut_left(row, action_name_width, space::small), space::medium),
                   action_name(action, words), type::body);
    for (int slot = 0; slot < slot_count; ++slot) {
        const Rect cell = column_of(row, slot, slot_count, space::small);
        const Touch touch = gui.touch(cell);
        plate(gui, cell, touch);
        const std::optional<platform::Control>& control = screen_.user().controls().slots(action)[slot];
        const Remark clash = clash_at(action, slot);
        if (control) { // an empty slot is left blank, since any sign could be a key's
            gui.pen().text(
                padded(cell, space::small), label_of(*control, words),
                type::label.sized(15).in(clash.warns ? colours::danger : colours::text).centred().elided());
        }
        if (clash.warns) {
            const Rect badge = Rect::around({cell.x + 4, cell.y + 6}, {18, 18});
            gui.painter().disc(badge.centre(), 9, colours::danger);
            gui.pen().text(badge, "!", type::label.sized(15).in(colours::night).centred());
            remark = touch.focused ? clash : remark;
        }
        if (touch.activated) {
            gui.cue("confirm");
            screen_.go(to::Rebind{action, static_cast<std::size_t>(slot)});
        }
    }
}

BindingsTable::Remark BindingsTable::first_clash() const {
    for (std::size_t index = 0; index < career::action_count * slot_count; ++index) {
        if (Remark clash = clash_at(static_cast<Action>(index / slot_count), index % slot_count);
            clash.warns) {
            return clash;
        }
    }
    return {};
}

BindingsTable::Remark BindingsTable::clash_at(Action action, std::size_t slot) const {
    const std::vector<Action> others = screen_.user().controls().clashes(action, slot);
    if (others.empty()) {
        return {};
    }
    const Words& words = screen_.data().words;
    return {
        words("bindings.clash", {{"control", label_of(*screen_.user().controls().slots(action)[slot], words)},
                                 {"one", action_name(action, words)},
                                 {"other", action_name(others.front(), words)}}),
        true};
}

} // namespace ib::client
