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
    loose_ends_ = story().loose_marks().size();
}

bool EditorState::replace(const std::string& new_bytes, Diagnostics& diagnostics) {
    const bool taken = editor.document.replace(new_bytes);
    if (!taken) {
        diagnostics.error(file.path().string(), editor.document.take_refusal());
    }
    return taken;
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

void EditorState::turn_to(Tab wanted) {
    tab = wanted;
    menu.reset();
    editor.interrupt();
    if (tab == Tab::triggers) {
        editor.open({});
    } else if (editor.tool() == Tool::trigger) {
        editor.take_tool(Tool::select);
    }
}

void EditorState::go_to_trigger(int trigger) {
    turn_to(Tab::triggers);
    if (trigger < std::ssize(story().plots)) {
        editor.open({{trigger}});
        viewpoint.reveal(story().plots[trigger].pin);
    }
}

void EditorState::offer(Menu question) {
    editor.interrupt();
    menu = std::move(question);
    last_level_ = editor.document.level();
    last_opened_ = editor.opened();
}

bool EditorState::follow_the_editor() {
    const Address opened = editor.opened();
    const bool moved = opened != last_opened_;
    if (moved) {
        trigger_scroll.first = opened.part.trigger == last_opened_.part.trigger ? trigger_scroll.first : 0;
        trigger_scroll.seeking = true;
        last_opened_ = opened;
    }
    if (std::exchange(last_level_, editor.document.level()) != editor.document.level() || moved) {
        menu.reset();
    }
    const std::optional<editor::Errand>& errand = editor.errand();
    const bool inks = errand && editor::ink_sort_for(errand->address().key);
    const Shelf before = shelf;
    if ((std::exchange(last_ink_, editor.ink()) != editor.ink() || inks) &&
        editor.ink().sort != Ink::Sort::eraser) {
        const Ink::Sort sort = editor.ink().sort;
        shelf = sort == Ink::Sort::terrain ? Shelf::terrain
                                           : (sort == Ink::Sort::enemy ? Shelf::tanks : Shelf::things);
    }
    return moved || shelf != before;
}

/// Says at once when a change has taken away something that a trigger names. True if one has.
bool EditorState::mind_loose_ends() {
    if (editor.pressed() || editor.pasting()) {
        return false;
    }
    const std::vector<editor::Mark> loose = story().loose_marks();
    if (std::exchange(loose_ends_, loose.size()) >= loose.size()) {
        return false;
    }
    note = {words("editor.loose_end", {{"name", loose.back().name}}), colours::gold};
    return true;
}

bool EditorState::catch_up() {
    // In mid-drag the rows may be those of a trigger that is only being tried out.
    if (editor.pressed() && editor.tool() == Tool::trigger) {
        drop_pending();
    }
    bool news = do_pending();
    if (std::string refusal = editor.document.take_refusal(); !refusal.empty()) {
        note = {std::move(refusal), colours::danger};
        news = true;
    }
    if (const std::optional<editor::Snag> snag = editor.take_snag()) {
        note = {words("editor." + std::string(ib::name_of(*snag))), colours::gold};
        news = true;
    }
    news = mind_loose_ends() || news;
    news = follow_the_editor() || news;
    // Someone who is filling a wave wants to keep its list in sight.
    const std::optional<Area> now = chosen() != nullptr ? editor.selection() : std::nullopt;
    if (std::exchange(last_chosen_, now) != now && now && !editor.errand() &&
        (tab != Tab::waves || editor.tool() != Tool::brush)) {
        tab = Tab::chosen;
        news = true;
    }
    // Once the editor has been closed, its work has been saved or given up.
    const bool copy_failed = screen.on_top() && !keep_a_copy();
    return news || copy_failed;
}

} // namespace ib::client::editing
