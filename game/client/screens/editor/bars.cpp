#include "client/screens/editor/parts.hpp"

#include <fmt/format.h>

namespace ib::client::editing {
namespace {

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

void go_to_problem(EditorState& state, const Flaw& flaw) {
    if (const int trigger = state.editor.document.trigger_in(flaw); trigger >= 0) {
        state.go_to_trigger(trigger);
    } else if (!flaw.at) {
        state.turn_to(Tab::goal);
    } else {
        state.editor.take_tool(Tool::select);
        state.editor.select(*flaw.at);
        state.cursor = *flaw.at;
        state.viewpoint.reveal(*flaw.at);
    }
}

void show_flaws(Gui& gui, EditorState& state, Rect area) {
    const std::vector<Flaw>& flaws = state.editor.document.problems();
    std::vector<ProblemLine> lines;
    std::ranges::transform(flaws, std::back_inserter(lines),
                           [](const Flaw& flaw) { return ProblemLine{flaw.severity, flaw.message}; });
    show_problems(gui, state.words, area, lines, state.first_problem,
                  [&](std::size_t index, Rect box, const Touch& touch) {
                      const Flaw& flaw = flaws[index];
                      offer_tip(gui, state, box,
                                {{state.words("editor." + std::string(name_of(flaw.severity)))}},
                                flaw.message);
                      if (touch.activated) {
                          state.later([&state, flaw] { go_to_problem(state, flaw); });
                      }
                  });
}

} // namespace

void show_bar(Gui& gui, EditorState& state, Rect area) {
    draw_backing(gui.pen(), area);
    area = padded(area, 10, (area.height - bar_button) / 2);
    show_actions(gui, state, area, {"leave", "", "new", "open", "save", "save_as", "share", "pack"});
    if (state.screen.user().browser != nullptr) {
        show_actions(gui, state, area, {"export"});
    }
    show_actions(gui, state, area,
                 {"", "undo", "redo", "", "cut", "copy", "paste", "flip_across", "flip_over"});
    // In a narrow window the level's name has the room: two buttons lose their labels, and zooming is left to
    // the wheel and the keys.
    const bool roomy = area.width > 660;
    const auto width_of = [&](const std::string& name) {
        return roomy ? gui.pen().width(state.words("editor_order." + name), strong_type.sized(15)) + 46
                     : bar_button;
    };
    const float campaign_width = width_of("campaign");
    const float bot_width = width_of("bot");
    Rect tries = cut_right(area, campaign_width + group_gap + bot_width + bar_gap + 109, group_gap);
    Rect views = cut_right(area, (roomy ? 5.0F : 3.0F) * (bar_button + bar_gap));
    show_actions(gui, state, views, {"grid", "ranges"});
    if (roomy) {
        show_actions(gui, state, views, {"zoom_out", "zoom_in"});
    }
    show_actions(gui, state, views, {"fit"});
    action_button(gui, state, cut_left(tries, campaign_width, group_gap), "campaign");
    action_button(gui, state, cut_left(tries, bot_width, bar_gap), "bot");
    action_button(gui, state, tries, "play", true);

    draw_work_title(gui.pen(), area, state.level().name, state.unsaved());
}

void show_status(Gui& gui, EditorState& state, Rect area) {
    draw_backing(gui.pen(), area);
    area = padded(area, space::small, space::tight);
    Rect line = cut_top(area, 24, 2);
    const std::string place = cursor_text(state);
    gui.pen().text(cut_right(line, std::min(gui.pen().width(place, strong_type), 170.0F), space::medium),
                   place, strong_type.elided());
    gui.pen().text(line, state.words(advice_key(state)), small_type.sized(13).in(colours::muted).elided());
    show_flaws(gui, state, area);
}

} // namespace ib::client::editing
