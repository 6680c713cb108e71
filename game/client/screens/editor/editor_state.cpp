#include "client/screens/editor/editor_state.hpp"

namespace ib::client::editing {

void EditorState::take(editor::Document document, editor::LevelFile its_file) {
    std::optional<editor::Clipping> clipboard = std::move(editor.clipboard);
    editor = editor::LevelEditor(std::move(document));
    editor.clipboard = std::move(clipboard);
    file = std::move(its_file);
    viewpoint.fit();
    cursor = draft().start;
    tab = Tab::level;
}

const editor::Thing* EditorState::chosen() const {
    const std::optional<editor::Handle> handle = editor.selected();
    return handle && handle->sort == editor::Handle::Sort::thing ? &draft().things[handle->index] : nullptr;
}

const EnemyPlacement* EditorState::tank_for(const editor::Thing& thing) const {
    const std::vector<EnemyPlacement>& tanks = thing.wave == 0
                                                   ? (thing.ally ? level().allies : level().enemies)
                                                   : level().waves[thing.wave - 1].enemies;
    const auto found = std::ranges::find(tanks, thing.at, &EnemyPlacement::at);
    return thing.role == editor::Role::enemy && found != tanks.end() ? &*found : nullptr;
}

std::string EditorState::name_of(const Ink& ink) const {

    switch (ink.sort) {
    case Ink::Sort::enemy: return words.phrase_or("tank." + ink.kind, ink.kind);
    case Ink::Sort::pickup: return words.phrase_or("kit." + ink.kind, ink.kind);
    case Ink::Sort::terrain:
    case Ink::Sort::prop: return words.phrase_or("editor_value." + ink.kind, ink.kind);
    case Ink::Sort::site:
        return words(site_of(level().objective.goal) == Site::base ? "tank.base" : "editor_value.landmark");
    default: return words("editor_value." + std::string(ib::name_of(ink.sort)));
    }
}

void EditorState::change(editor::Document::Change change) {
    later([this, change = std::move(change)] { editor.edit(change); });
}

bool EditorState::catch_up() {
    bool news = !pending_.empty();
    for (const std::function<void()>& callback : std::exchange(pending_, {})) {
        callback();
    }
    if (std::string refusal = editor.document.take_refusal(); !refusal.empty()) {
        note = {std::move(refusal), colours::danger};
        news = true;
    }
    // Someone who is filling a wave wants to keep its list in sight.
    const std::optional<Area> now = chosen() != nullptr ? editor.selection() : std::nullopt;
    if (std::exchange(last_chosen_, now) != now && now &&
        (tab != Tab::waves || editor.tool() != Tool::brush)) {
        tab = Tab::chosen;
        news = true;
    }
    // Once the editor has been closed, its work has been saved or given up.
    if (screen.on_top()) {
        Diagnostics problems;
        file.safeguard(editor.document.bytes(), problems);
        if (problems.has_errors()) {
            note = {words("editor.no_copy", {{"why", problems.all().front().message}}), colours::danger};
            news = true;
        }
    }
    return news;
}

} // namespace ib::client::editing
