#include "tools/editor/level_editor.hpp"

namespace ib::editor {

std::optional<Handle> LevelEditor::selected() const {
    return chosen_ ? handle_at(document.draft(), *chosen_, wave()) : std::nullopt;
}

std::optional<Area> LevelEditor::selection() const {
    const Draft& draft = document.draft();
    if (const std::optional<Handle> handle = selected()) {
        return area_of(draft, *handle);
    }
    if (pasting_) {
        return paste_area();
    }
    // The map may have shrunk since.
    return region_ && draft.area().contains(*region_) ? region_ : std::nullopt;
}

void LevelEditor::select(Tile tile) {
    const Draft& draft = document.draft();
    const auto other =
        std::ranges::find_if(draft.things, [&](const Thing& thing) { return thing.area().contains(tile); });
    if (!handle_at(draft, tile, wave()) && other != draft.things.end()) {
        wave_ = other->wave;
    }
    region_.reset();
    chosen_ = handle_at(draft, tile, wave()) ? std::optional(tile) : std::nullopt;
}

void LevelEditor::select_all() {
    take_tool(Tool::select);
    chosen_.reset();
    region_ = document.draft().area();
}

void LevelEditor::copy() {
    interrupt();
    const std::optional<Area> area = selection();
    if (!area) {
        return;
    }
    clipboard = editor::copy(document.draft(), *area);
    if (selected()) {
        std::erase_if(clipboard->things, [&](const Thing& thing) { return !thing.shown_in(wave()); });
    }
}

void LevelEditor::erase_selection() {
    interrupt();
    if (opened().part.trigger >= 0) {
        erase_opened();
    } else if (const std::optional<Handle> handle = selected()) {
        document.edit([&](Draft& draft) { remove(draft, *handle); });
    } else if (const std::optional<Area> area = selection()) {
        document.edit([&](Draft& draft) { clear(draft, *area); });
    }
}

void LevelEditor::flip_selection(Mirror way) {
    interrupt();
    if (const std::optional<Area> area = selection()) {
        document.edit([&](Draft& draft) { move_region(draft, *area, *area, way); });
    }
}

void LevelEditor::move_to_next_wave(int way) {
    interrupt();
    const Draft& draft = document.draft();
    const std::optional<Handle> handle = selected();
    if (!handle || handle->sort != Handle::Sort::thing || !draft.things[handle->index].can_come_in_a_wave()) {
        return;
    }
    const Thing& moved = draft.things[handle->index];
    int wave = moved.wave + way;
    const auto in_the_way = [&](const Thing& other) {
        return other.wave == wave && other.area().overlaps(moved.area());
    };
    while (std::ranges::any_of(draft.things, in_the_way)) {
        wave += way;
    }
    if (wave >= 0 && wave <= std::ssize(draft.waves)) {
        document.edit([&](Draft& changed) {
            forget_origin(changed.things[handle->index].table);
            changed.things[handle->index].wave = wave;
        });
        wave_ = wave;
    }
}

void LevelEditor::begin_paste() {
    if (clipboard) {
        take_tool(Tool::select);
        chosen_.reset();
        pasting_ = true;
        try_paste();
    }
}

Area LevelEditor::paste_area() const {
    const Area piece = clipboard->area();
    return piece.moved(pointer_ - Tile{piece.to.x / 2, piece.to.y / 2});
}

void LevelEditor::try_paste() {
    Clipping piece = *clipboard;
    // Tanks of one wave go into whichever wave is shown.
    const auto of_first_wave = [&](const Thing& thing) {
        return thing.role == Role::enemy && thing.wave == piece.things.front().wave;
    };
    if (std::ranges::all_of(piece.things, of_first_wave)) {
        for (Thing& thing : piece.things) {
            thing.wave = wave();
        }
    }
    document.try_out([&](Draft& draft) { paste(draft, piece, paste_area().from); });
}

void LevelEditor::undo() {
    interrupt();
    document.undo();
}

void LevelEditor::redo() {
    interrupt();
    document.redo();
}

} // namespace ib::editor
