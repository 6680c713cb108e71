#include "client/screens/editor/orders.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/screens/editor/filing.hpp"

namespace ib::screens::editing {
namespace {

using editor::Mirror;

template <Tool Which>
constexpr Order tool_order(std::string_view keys) {
    return {name_of(Which),
            keys,
            "",
            [](Desk& desk) { desk.bench.take_tool(Which); },
            nullptr,
            [](const Desk& desk) { return desk.bench.tool() == Which; }};
}

bool has_selection(const Desk& desk) {
    return desk.bench.selection().has_value();
}

void cut(Desk& desk) {
    desk.bench.copy();
    desk.bench.erase_selection();
}

void copy(Desk& desk) {
    desk.bench.copy();
    desk.note = {desk.screen.data().words("editor.copied")};
}

template <int Notches>
void zoom(Desk& desk) {
    desk.viewpoint.zoom(Notches, desk.viewpoint.window().centre());
    desk.viewpoint.reveal(desk.draft().area().nearest(desk.cursor));
}

void next_mirror(Desk& desk) {
    desk.bench.mirror = cycled(desk.bench.mirror, 1);
}

void write_medals(Draft& draft, const Medals& medals) {
    set(draft.file, "medals.gold", editor::number_node(medals.gold));
    set(draft.file, "medals.silver", editor::number_node(medals.silver));
    set(draft.file, "medals.bronze", editor::number_node(medals.bronze));
}

void let_the_bot_try(Desk& desk) {
    desk.bench.interrupt();
    desk.screen.go(to::BotTrial{desk.bench.document.level(), [&desk](const Medals& medals) {
                                    desk.bench.edit([&](Draft& draft) { write_medals(draft, medals); });
                                    desk.sheet = Sheet::goal;
                                }});
}

void test_play(Desk& desk) {
    desk.bench.interrupt();
    const auto ended = [&desk](Outcome outcome, Ticks time) {
        const bool won = outcome == Outcome::won;
        desk.note = {
            desk.screen.data().words(won ? "editor.won" : "editor.lost", {{"time", clock_text(time)}}),
            won ? colours::good : colours::gold};
    };
    desk.screen.go(to::TestPlay{desk.bench.document.level(), std::string(order_named("play").keys), ended});
}

constexpr std::array orders{
    Order{"leave", "Escape", "pad_b", leave},
    Order{"new", "Ctrl+N", "", start_afresh},
    Order{"open", "Ctrl+O", "", choose_a_level},
    Order{"save", "Ctrl+S", "pad_back", [](Desk& desk) { save(desk); }},
    Order{"save_as", "Ctrl+Shift+S", "", [](Desk& desk) { save_as(desk); }},
    Order{"undo", "Ctrl+Z", "pad_y", [](Desk& desk) { desk.bench.undo(); },
          [](const Desk& desk) { return desk.bench.document.can_undo(); }},
    Order{"redo", "Ctrl+Y", "", [](Desk& desk) { desk.bench.redo(); },
          [](const Desk& desk) { return desk.bench.document.can_redo(); }},
    Order{"redo", "Ctrl+Shift+Z", "", [](Desk& desk) { desk.bench.redo(); }},
    Order{"cut", "Ctrl+X", "", cut, has_selection},
    Order{"copy", "Ctrl+C", "", copy, has_selection},
    Order{"paste", "Ctrl+V", "", [](Desk& desk) { desk.bench.begin_paste(); },
          [](const Desk& desk) { return desk.bench.clipboard.has_value(); },
          [](const Desk& desk) { return desk.bench.pasting(); }},
    Order{"remove", "Delete", "", [](Desk& desk) { desk.bench.erase_selection(); }, has_selection},
    Order{"remove", "Backspace", "", [](Desk& desk) { desk.bench.erase_selection(); }},
    Order{"select_all", "Ctrl+A", "", [](Desk& desk) { desk.bench.select_all(); }},
    Order{"flip_across", "H", "", [](Desk& desk) { desk.bench.flip_selection(Mirror::left_right); },
          has_selection},
    Order{"flip_over", "Shift+H", "", [](Desk& desk) { desk.bench.flip_selection(Mirror::top_bottom); },
          has_selection},
    Order{"grid", "G", "", [](Desk& desk) { desk.grid = !desk.grid; }, nullptr,
          [](const Desk& desk) { return desk.grid; }},
    Order{"ranges", "O", "", [](Desk& desk) { desk.all_ranges = !desk.all_ranges; }, nullptr,
          [](const Desk& desk) { return desk.all_ranges; }},
    Order{"zoom_out", "-", "pad_left_trigger", zoom<-1>},
    Order{"zoom_in", "=", "pad_right_trigger", zoom<1>},
    Order{"fit", "0", "pad_right_stick", [](Desk& desk) { desk.viewpoint.fit(); }},
    Order{"bot", "F6", "", let_the_bot_try},
    Order{"play", "F5", "pad_start", test_play},
    tool_order<Tool::select>("V"),
    tool_order<Tool::brush>("B"),
    tool_order<Tool::line>("L"),
    tool_order<Tool::rectangle>("R"),
    tool_order<Tool::frame>("Shift+R"),
    tool_order<Tool::fill>("F"),
    tool_order<Tool::route>("T"),
    tool_order<Tool::pick>("I"),
    tool_order<Tool::hand>("P"),
    Order{"eraser", "X", "", [](Desk& desk) { desk.bench.take_ink({Ink::Sort::eraser}); }, nullptr,
          [](const Desk& desk) { return desk.bench.ink().sort == Ink::Sort::eraser; }},
    Order{"mirror", "M", "", next_mirror},
    Order{"brush_size", "N", "",
          [](Desk& desk) { desk.bench.brush_size = desk.bench.brush_size % editor::largest_brush + 1; }},
    Order{"earlier_wave", "PageUp", "", [](Desk& desk) { desk.bench.show_wave(desk.bench.wave() - 1); }},
    Order{"later_wave", "PageDown", "", [](Desk& desk) { desk.bench.show_wave(desk.bench.wave() + 1); }},
};

void obey_shortcut(Desk& desk, const std::string& keys) {
    const auto* order = std::ranges::find_if(
        orders, [&](const Order& known) { return known.keys == keys || known.pad == keys; });
    // Going back is the menus' business.
    if (order != orders.end() && order->name != "leave" &&
        (order->available == nullptr || order->available(desk))) {
        order->obey(desk);
    }
    const std::vector<Ink> terrain = terrain_inks(*desk.draft().rules);
    if (keys.size() == 1 && keys[0] >= '1' && keys[0] <= '9' && keys[0] - '1' < std::ssize(terrain)) {
        desk.bench.take_ink(terrain[keys[0] - '1']);
    }
}

} // namespace

const Order& order_named(std::string_view name) {
    return *std::ranges::find(orders, name, &Order::name);
}

std::vector<Span> title_of(const Order& order, const Screen& screen) {
    std::vector<Span> spans{{screen.data().words("editor_order." + std::string(order.name)) + "  "}};
    if (screen.user().device != platform::Device::pad) {
        for (const std::string_view key : split(order.keys, '+')) {
            spans.push_back({screen.data().words.phrase_or("key." + lower_case(key), key), true});
        }
    } else if (!order.pad.empty()) {
        spans.push_back({screen.data().words("control." + std::string(order.pad)), true});
    }
    return spans;
}

bool obey_shortcuts(Desk& desk, const platform::Input& input) {
    const bool ctrl = input.ctrl_held();
    const std::string prefix = std::string(ctrl ? "Ctrl+" : "") + (input.shift_held() ? "Shift+" : "");
    for (const platform::Control control : input.presses()) {
        obey_shortcut(desk,
                      (control.device == platform::Device::keyboard ? prefix : "") + shortcut_name(control));
    }
    for (const platform::Control control : input.repeats()) {
        if (const std::string key = shortcut_name(control);
            key == "Z" || key == "Y" || key == "-" || key == "=") {
            obey_shortcut(desk, prefix + key);
        }
    }
    return ctrl || input.any_held({"W", "A", "S", "D"}) || input.any_pressed({"W", "A", "S", "D"});
}

std::vector<Ink> terrain_inks(const Rules& rules) {
    std::vector<Ink> inks;
    for (const TerrainKind& kind : rules.terrain) {
        if (kind.name != "gate" && kind.letter != 0) {
            inks.push_back({Ink::Sort::terrain, kind.name});
        }
    }
    return inks;
}

} // namespace ib::screens::editing
