#include "client/screens/editor/actions.hpp"

#include "client/hud/phrases.hpp"
#include "client/screens/editor/file_actions.hpp"

namespace ib::client::editing {
namespace {

using editor::Mirror;

template <Tool Which>
constexpr EditorAction tool_action(std::string_view keys) {
    return {name_of(Which),
            keys,
            "",
            [](EditorState& state) { state.editor.take_tool(Which); },
            nullptr,
            [](const EditorState& state) { return state.editor.tool() == Which; }};
}

bool has_selection(const EditorState& state) {
    return state.editor.selection().has_value();
}

void cut(EditorState& state) {
    state.editor.copy();
    state.editor.erase_selection();
}

void copy(EditorState& state) {
    state.editor.copy();
    state.note = {state.words("editor.copied")};
}

template <int Notches>
void zoom(EditorState& state) {
    state.viewpoint.zoom(Notches, state.viewpoint.window().centre());
    state.viewpoint.reveal(state.draft().area().nearest(state.cursor));
}

void next_mirror(EditorState& state) {
    state.editor.mirror = cycled(state.editor.mirror, 1);
}

void write_medals(Draft& draft, const Medals& medals) {
    set(draft.file, "medals.gold", editor::number_node(medals.gold));
    set(draft.file, "medals.silver", editor::number_node(medals.silver));
    set(draft.file, "medals.bronze", editor::number_node(medals.bronze));
}

void let_the_bot_try(EditorState& state) {
    state.editor.interrupt();
    state.screen.go(to::BotTrial{state.editor.document.level(), [&state](const Medals& medals) {
                                     state.editor.edit([&](Draft& draft) { write_medals(draft, medals); });
                                     state.turn_to(Tab::goal);
                                 }});
}

void test_play(EditorState& state) {
    state.editor.interrupt();
    const auto ended = [&state](Outcome outcome, Ticks time) {
        const bool won = outcome == Outcome::won;
        state.note = {state.words(won ? "editor.won" : "editor.lost", {{"time", clock_text(time)}}),
                      won ? colours::good : colours::gold};
    };
    state.screen.go(to::TestPlay{state.editor.document.level(), std::string(action_named("play").keys), ended,
                                 state.file.path()});
}

constexpr std::array actions{
    EditorAction{"leave", "Escape", "pad_b", leave},
    EditorAction{"new", "Ctrl+N", "", start_afresh},
    EditorAction{"open", "Ctrl+O", "", choose_a_level},
    EditorAction{"save", "Ctrl+S", "pad_back", [](EditorState& state) { state.save(); }},
    EditorAction{"save_as", "Ctrl+Shift+S", "", [](EditorState& state) { save_as(state); }},
    EditorAction{"share", "Ctrl+K", "", share},
    EditorAction{"export", "Ctrl+E", "", export_level},
    EditorAction{"pack", "Ctrl+P", "", make_a_pack},
    EditorAction{"campaign", "Ctrl+G", "", go_to_a_campaign},
    EditorAction{"undo", "Ctrl+Z", "pad_y", [](EditorState& state) { state.editor.undo(); },
                 [](const EditorState& state) { return state.editor.document.can_undo(); }},
    EditorAction{"redo", "Ctrl+Y", "", [](EditorState& state) { state.editor.redo(); },
                 [](const EditorState& state) { return state.editor.document.can_redo(); }},
    EditorAction{"redo", "Ctrl+Shift+Z", "", [](EditorState& state) { state.editor.redo(); }},
    EditorAction{"cut", "Ctrl+X", "", cut, has_selection},
    EditorAction{"copy", "Ctrl+C", "", copy, has_selection},
    EditorAction{"paste", "Ctrl+V", "", [](EditorState& state) { state.editor.begin_paste(); },
                 [](const EditorState& state) { return state.editor.clipboard.has_value(); },
                 [](const EditorState& state) { return state.editor.pasting(); }},
    EditorAction{"remove", "Delete", "", [](EditorState& state) { state.editor.erase_selection(); },
                 [](const EditorState& state) {
                     return has_selection(state) || state.editor.tool() == Tool::trigger;
                 }},
    EditorAction{"remove", "Backspace", "", [](EditorState& state) { state.editor.erase_selection(); }},
    EditorAction{"select_all", "Ctrl+A", "", [](EditorState& state) { state.editor.select_all(); }},
    EditorAction{"flip_across", "H", "",
                 [](EditorState& state) { state.editor.flip_selection(Mirror::left_right); }, has_selection},
    EditorAction{"flip_over", "Shift+H", "",
                 [](EditorState& state) { state.editor.flip_selection(Mirror::top_bottom); }, has_selection},
    EditorAction{"grid", "G", "", [](EditorState& state) { state.grid = !state.grid; }, nullptr,
                 [](const EditorState& state) { return state.grid; }},
    EditorAction{"ranges", "O", "", [](EditorState& state) { state.all_ranges = !state.all_ranges; }, nullptr,
                 [](const EditorState& state) { return state.all_ranges; }},
    EditorAction{"zoom_out", "-", "pad_left_trigger", zoom<-1>},
    EditorAction{"zoom_in", "=", "pad_right_trigger", zoom<1>},
    EditorAction{"fit", "0", "pad_right_stick", [](EditorState& state) { state.viewpoint.fit(); }},
    EditorAction{"bot", "F6", "", let_the_bot_try},
    EditorAction{"play", "F5", "pad_start", test_play},
    tool_action<Tool::select>("V"),
    tool_action<Tool::brush>("B"),
    tool_action<Tool::line>("L"),
    tool_action<Tool::rectangle>("R"),
    tool_action<Tool::frame>("Shift+R"),
    tool_action<Tool::fill>("F"),
    tool_action<Tool::route>("T"),
    tool_action<Tool::pick>("I"),
    tool_action<Tool::hand>("P"),
    EditorAction{"eraser", "X", "", [](EditorState& state) { state.editor.take_ink({Ink::Sort::eraser}); },
                 nullptr,
                 [](const EditorState& state) { return state.editor.ink().sort == Ink::Sort::eraser; }},
    EditorAction{"triggers", "E", "", [](EditorState& state) { state.turn_to(Tab::triggers); }},
    EditorAction{"mirror", "M", "", next_mirror},
    EditorAction{"brush_size", "N", "",
                 [](EditorState& state) {
                     state.editor.brush_size = state.editor.brush_size % editor::largest_brush + 1;
                 }},
    EditorAction{"earlier_wave", "PageUp", "",
                 [](EditorState& state) { state.editor.show_wave(state.editor.wave() - 1); }},
    EditorAction{"later_wave", "PageDown", "",
                 [](EditorState& state) { state.editor.show_wave(state.editor.wave() + 1); }},
};

void run_shortcut(EditorState& state, const std::string& keys) {
    const auto* action = std::ranges::find_if(
        actions, [&](const EditorAction& known) { return known.keys == keys || known.pad == keys; });
    // Going back is the menus' business.
    if (action != actions.end() && action->name != "leave" &&
        (action->available == nullptr || action->available(state))) {
        action->run(state);
    }
    const std::vector<Ink> terrain = terrain_inks(*state.draft().rules);
    if (keys.size() == 1 && keys[0] >= '1' && keys[0] <= '9' && keys[0] - '1' < std::ssize(terrain)) {
        state.editor.take_ink(terrain[keys[0] - '1']);
    }
}

} // namespace

const EditorAction& action_named(std::string_view name) {
    return *std::ranges::find(actions, name, &EditorAction::name);
}

std::vector<Span> title_of(const EditorAction& action, const Screen& screen) {
    return with_shortcut(screen, screen.data().words("editor_order." + std::string(action.name)), action.keys,
                         action.pad);
}

bool run_shortcuts(EditorState& state, const platform::Input& input) {
    for (const std::string& chord : chords_of(input, input.presses())) {
        run_shortcut(state, chord);
    }
    for (const std::string& chord : chords_of(input, input.repeats())) {
        if (chord.ends_with('Z') || chord.ends_with('Y') || chord == "-" || chord == "=") {
            run_shortcut(state, chord);
        }
    }
    return input.ctrl_held() || input.any_held({"W", "A", "S", "D"}) ||
           input.any_pressed({"W", "A", "S", "D"});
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

std::vector<Ink> thing_inks(const Rules& rules, Ink::Sort sort) {
    std::vector<Ink> inks;
    const auto offer = [&](Ink::Sort its_sort, const auto& kinds, const auto& wanted) {
        for (const auto& kind : kinds) {
            if (its_sort == sort && wanted(kind)) {
                inks.push_back({sort, kind.name});
            }
        }
    };
    offer(Ink::Sort::enemy, rules.enemies, [&](const TankKind& kind) { return stands_alone(kind, rules); });
    offer(Ink::Sort::prop, rules.props, [&](const PropKind& kind) {
        const bool wreck =
            kind.name == "wreck" || std::ranges::count(rules.enemies, kind.name, &TankKind::wreck) > 0;
        return kind.letter != 0 || !wreck;
    });
    offer(Ink::Sort::pickup, rules.pickups, [](const PickupKind& /*kind*/) { return true; });
    return inks;
}

} // namespace ib::client::editing
