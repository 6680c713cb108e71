#include "client/screens/editor/challenge_rows.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "content/formats/data_file.hpp"
#include "tools/editor/toml/rewrite.hpp"
#include "tools/editor/toml/scan.hpp"

namespace ib::client::editing {
namespace {

/// Keys as they stand between a condition's braces, which may be typed too. Nothing unless they are TOML.
std::optional<editor::Node> typed_condition(std::string_view typed) {
    typed = trimmed(typed);
    const std::string line =
        "when = " +
        on_one_line(typed.starts_with('{') ? std::string(typed) : "{ " + std::string(typed) + " }");
    Diagnostics ignored;
    if (parse_data(line, "", formats::level, ignored, [](DataTable& table) { table.skip_the_rest(); }) !=
        ReadResult::good) {
        return std::nullopt;
    }
    editor::Node node = editor::scan_toml(line).items.front();
    editor::forget_origin(node);
    return node;
}

void edit_challenges(EditorState& state, const std::function<void(std::vector<editor::Node>&)>& change) {
    state.editor.edit([&](Draft& draft) {
        std::vector<editor::Node> tables = tables_in(draft.file, "challenge");
        change(tables);
        set_tables(draft.file, "challenge", std::move(tables));
    });
}

void show_demand(Panel& panel, int index, const std::string& key) {
    EditorState& state = panel.state;
    const editor::Node* now = find(listed(state.draft().file, "challenge")[index], key);
    const std::string text = now != nullptr ? on_one_line(spelling_of(*now)) : "";
    const auto put = [&state, index, key](const std::string& typed) {
        const std::optional<editor::Node> condition = typed_condition(typed);
        if (!condition) {
            state.note = {state.words("editor_challenge.not_a_condition"), colours::gold};
            return;
        }
        edit_challenges(state, [&](std::vector<editor::Node>& tables) {
            unset(tables[index], key);
            if (!condition->items.empty()) {
                set(tables[index], key, *condition);
            }
        });
    };
    const to::TextPrompt prompt{panel.words("editor_challenge." + key), panel.words("editor_challenge.help"),
                                text, put};
    panel.field(prompt.title, text.empty() ? "—" : text, "brush",
                [&state, prompt] { state.screen.go(prompt); });
    panel.tip({{prompt.title}}, panel.words("editor_challenge." + key + "_about"));
}

} // namespace

void show_challenges(Panel& panel) {
    EditorState& state = panel.state;
    const std::vector<Challenge>& challenges = state.level().challenges;
    for (int index = 0; index < std::ssize(challenges); ++index) {
        const std::string title = panel.words("editor_challenge.title", {{"number", index + 1}});
        panel.caption(title);
        panel.text(title, "", challenges[index].text, [&state, index](const std::string& text) {
            edit_challenges(state,
                            [&](auto& tables) { set(tables[index], "text", editor::text_node(text)); });
        });
        for (const char* key : {"once", "never", "when"}) {
            show_demand(panel, index, key);
        }
        panel.action(panel.words("editor_order.remove"), [&state, index] {
            edit_challenges(state, [&](auto& tables) { tables.erase(tables.begin() + index); });
        });
    }
    if (challenges.size() < most_challenges) {
        panel.add(panel.words("editor_challenge.add"), [&state] {
            edit_challenges(state, [&](std::vector<editor::Node>& tables) {
                set(tables.emplace_back(), "text", editor::text_node(state.words("editor_challenge.first")));
                set(tables.back(), "once", typed_condition(R"(trick = "bend", count = 3)").value());
            });
        });
    }
}

} // namespace ib::client::editing
