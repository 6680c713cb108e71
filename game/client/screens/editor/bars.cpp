#include "client/screens/editor/parts.hpp"

#include <fmt/format.h>

namespace ib::client::editing {
namespace {

constexpr float bar_button = 32;
constexpr float bar_gap = 3;
constexpr float group_gap = 10;
constexpr std::size_t problems_shown = 2;

/// An empty name parts two groups.
void show_actions(Gui& gui, EditorState& state, Rect& area, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (name.empty()) {
            cut_left(area, group_gap);
        } else {
            action_button(gui, state, cut_left(area, bar_button, bar_gap), name);
        }
    }
}

std::string advice_key(const EditorState& state) {
    const editor::LevelEditor& editor = state.editor;
    if (editor.pasting()) {
        return "editor_advice.paste";
    }
    if (editor.errand()) {
        return "editor_advice.errand";
    }
    if (editor.opened().part.trigger >= 0) {
        return "editor_advice.open_trigger";
    }
    if (editor.tool() == Tool::route && state.chosen() == nullptr) {
        return "editor_advice.route_whose";
    }
    const bool inked = uses_ink(editor.tool());
    if (inked && editor.ink().sort == Ink::Sort::plate) {
        return state.draft().gates.empty() ? "editor_advice.plate_for_what" : "editor_advice.plate";
    }
    if (inked && editor.ink().sort == Ink::Sort::gate) {
        return "editor_advice.gate";
    }
    if (state.device() != platform::Device::mouse) {
        return state.device() == platform::Device::pad ? "editor_advice.pad" : "editor_advice.keys";
    }
    return "editor_advice." + std::string(inked ? "draw" : name_of(editor.tool()));
}

/// What is under the cursor, and where; or how large the drag is.
std::string cursor_text(const EditorState& state) {
    if (const std::optional<Tile> size = state.editor.drag_size()) {
        return fmt::format("{} × {}", size->x, size->y);
    }
    if (!state.draft().area().contains(state.cursor)) {
        return "";
    }
    return fmt::format("{}  [{}, {}]",
                       state.name_of(ink_at(state.draft(), state.cursor, state.editor.wave())),
                       state.cursor.x, state.cursor.y);
}

void show_problem(Gui& gui, EditorState& state, Rect box, const Flaw& flaw) {
    const Touch touch = tile_face(gui, box);
    offer_tip(gui, state, box, {{state.words("editor." + std::string(name_of(flaw.severity)))}},
              flaw.message);
    if (touch.activated) {
        state.later([&state, at = flaw.at, trigger = state.editor.document.trigger_in(flaw)] {
            if (trigger >= 0) {
                state.go_to_trigger(trigger);
            } else if (!at) {
                state.turn_to(Tab::goal);
            } else {
                state.editor.take_tool(Tool::select);
                state.editor.select(*at);
                state.cursor = *at;
                state.viewpoint.reveal(*at);
            }
        });
    }
    Rect inside = padded(box, space::small);
    gui.painter().disc(cut_left(inside, 8, space::small).centre(), 4,
                       flaw.severity == Severity::error ? colours::danger : colours::gold);
    gui.pen().text(inside, flaw.message, small_type.sized(13).elided());
}

void show_problems(Gui& gui, EditorState& state, Rect area) {
    const std::vector<Flaw>& problems = state.editor.document.problems();
    if (problems.empty()) {
        const Vec2 tick = cut_left(area, 24, space::tight).centre();
        gui.painter().polyline({tick + Vec2{-6, 0}, tick + Vec2{-2, 4}, tick + Vec2{6, -5}}, 2.5F,
                               colours::good);
        gui.pen().text(area, state.words("editor.no_problems"), strong_type.in(colours::good));
        return;
    }
    state.first_problem = state.first_problem < problems.size() ? state.first_problem : 0;
    const std::size_t first = state.first_problem;
    const std::size_t last = std::min(first + problems_shown, problems.size());
    if (problems.size() > problems_shown) {
        const Rect box = cut_right(area, 76, bar_gap);
        state.first_problem = tile_face(gui, box).activated ? last : first;
        gui.pen().text(row_of(box.inset(3), 0, 2), fmt::format("{} / {}", last, problems.size()),
                       strong_type.centred().elided());
        gui.pen().chevron(row_of(box, 1, 2).centre(), 90, colours::text, 5);
    }
    for (std::size_t index = first; index < last; ++index) {
        show_problem(gui, state, row_of(area, static_cast<int>(index - first), problems_shown, 2),
                     problems[index]);
    }
}

} // namespace

void show_bar(Gui& gui, EditorState& state, Rect area) {
    draw_board(gui.pen(), area);
    area = padded(area, 10, (area.height - bar_button) / 2);
    show_actions(gui, state, area, {"leave", "", "new", "open", "save", "save_as", "share"});
    if (state.screen.user().browser != nullptr) {
        show_actions(gui, state, area, {"export"});
    }
    show_actions(gui, state, area,
                 {"", "undo", "redo", "", "cut", "copy", "paste", "flip_across", "flip_over"});
    Rect tries = cut_right(area, 236, group_gap);
    // In a narrow window the level's name has the room, and zooming is left to the wheel and the keys.
    const bool roomy = area.width > 300;
    Rect views = cut_right(area, (roomy ? 5.0F : 3.0F) * (bar_button + bar_gap));
    show_actions(gui, state, views, {"grid", "ranges"});
    if (roomy) {
        show_actions(gui, state, views, {"zoom_out", "zoom_in"});
    }
    show_actions(gui, state, views, {"fit"});
    action_button(gui, state, cut_left(tries, 124, bar_gap), "bot");
    action_button(gui, state, tries, "play", true);

    const std::string name = state.level().name;
    const TextStyle style = type::label.sized(16).elided();
    area = padded(area, space::medium);
    const Rect title =
        Rect::around(area.centre(), {std::min(gui.pen().width(name, style), area.width), area.height});
    gui.pen().text(title, name, style);
    if (state.unsaved()) {
        gui.painter().disc({title.right() + 9, title.centre().y}, 3.5F, colours::gold);
    }
}

void show_status(Gui& gui, EditorState& state, Rect area) {
    draw_board(gui.pen(), area);
    area = padded(area, space::small, space::tight);
    Rect line = cut_top(area, 24, 2);
    const std::string place = cursor_text(state);
    gui.pen().text(cut_right(line, std::min(gui.pen().width(place, strong_type), 170.0F), space::medium),
                   place, strong_type.elided());
    gui.pen().text(line, state.words(advice_key(state)), small_type.sized(13).in(colours::muted).elided());
    show_problems(gui, state, area);
}

} // namespace ib::client::editing
