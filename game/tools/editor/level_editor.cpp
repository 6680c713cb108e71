#include "tools/editor/level_editor.hpp"

namespace ib::editor {
namespace {

bool is_ground(const Ink& ink) {
    return ink.sort == Ink::Sort::terrain || ink.sort == Ink::Sort::eraser;
}

/// Whether a stroke of it makes sense. The rest are put down one at a time.
bool can_be_dragged(const Ink& ink) {
    return is_ground(ink) || ink.sort == Ink::Sort::prop;
}

} // namespace

void LevelEditor::interrupt() {
    if (drag_ || pasting_ || errand_) {
        cancel();
    }
}

bool LevelEditor::edit(const Document::Change& change) {
    interrupt();
    return document.edit(change);
}

void LevelEditor::take_tool(Tool tool) {
    interrupt();
    tool_ = tool;
    region_ = tool == Tool::select ? region_ : std::nullopt;
    opened_ = tool == Tool::trigger ? opened_ : Address{};
}

void LevelEditor::take_ink(Ink ink) {
    if (!errand_ || ink_sort_for(errand_->address().key) != ink.sort) {
        take_tool(uses_ink(tool_) && can_be_dragged(ink) ? tool_ : Tool::brush);
    }
    ink_ = std::move(ink);
}

Area LevelEditor::footprint(Tile tile) const {
    int size = uses_ink(tool_) ? size_of(ink_, document.draft()) : 1;
    if ((tool_ == Tool::brush || tool_ == Tool::line) && is_ground(ink_)) {
        size = brush_size;
    }
    return Area::square(tile - Tile{(size - 1) / 2, (size - 1) / 2}, size);
}

std::optional<Tile> LevelEditor::drag_size() const {
    const bool measured = drag_ && !drag_->handle && !drag_->region && !drag_->mark && tool_ != Tool::brush &&
                          pointer_ != drag_->from;
    return measured ? std::optional(Area::between(drag_->from, pointer_).size()) : std::nullopt;
}

void LevelEditor::show_wave(int wave) {
    interrupt();
    wave_ = std::max(wave, 0);
    wave_ = this->wave();
    chosen_.reset();
}

void LevelEditor::press(Tile tile, bool other) {
    release();
    pointer_ = tile;
    if (std::exchange(pasting_, false)) {
        if (other) {
            document.abandon();
            return;
        }
        try_paste();
        document.keep();
        region_ = paste_area();
        return;
    }
    if (in_story()) {
        press_story(tile, other);
        return;
    }
    const Draft& draft = document.kept_draft();
    if (tool_ == Tool::pick && !other && draft.ground.contains(tile)) {
        take_ink(ink_at(draft, tile, wave()));
        return;
    }
    drag_ = Drag{tile, other, {tile}};
    if (tool_ == Tool::route) {
        press_route(tile);
    } else if (tool_ == Tool::select && !other) {
        grab(tile);
    }
    update_drag();
}

void LevelEditor::point(Tile tile) {
    if (tile == pointer_) {
        return;
    }
    if (drag_) {
        std::ranges::copy(line_between(pointer_, tile), std::back_inserter(drag_->trail));
    }
    pointer_ = tile;
    pasting_ ? try_paste() : update_drag();
}

void LevelEditor::release() {
    if (!drag_) {
        return;
    }
    if (in_story()) {
        release_story();
        return;
    }
    const bool drew = uses_ink(tool_) && !drag_->other;
    const std::size_t gates = document.kept_draft().gates.size();
    drag_.reset();
    document.keep();
    if (drew && ink_.sort == Ink::Sort::enemy) {
        chosen_ = pointer_;
    } else if (drew && document.draft().gates.size() > gates) {
        // A gate is no use without a switch, so that comes next.
        chosen_ = document.draft().gates[gates].area.from;
        ink_ = {Ink::Sort::plate};
    }
}

bool LevelEditor::cancel() {
    const bool busy = drag_ || pasting_ || errand_;
    const bool had_selection = selection() || opened().part.trigger >= 0;
    if (drag_ && drag_->handle && drag_->handle->sort != Handle::Sort::waypoint) {
        chosen_ = drag_->from;
    }
    region_ = drag_ ? drag_->region : std::nullopt;
    chosen_ = busy ? chosen_ : std::nullopt;
    opened_ = busy ? opened_ : Address{};
    drag_.reset();
    errand_.reset();
    pasting_ = false;
    document.abandon();
    return busy || had_selection;
}

void LevelEditor::grab(Tile tile) {
    if (region_ && region_->contains(tile)) {
        drag_->region = selection();
        return;
    }
    drag_->handle = waypoint_at(tile);
    if (!drag_->handle || handle_at(document.draft(), tile, wave())) {
        select(tile);
        drag_->handle = selected();
    }
}

std::optional<Handle> LevelEditor::waypoint_at(Tile tile) const {
    const std::optional<Handle> owner = selected();
    if (!owner || owner->sort != Handle::Sort::thing) {
        return std::nullopt;
    }
    const std::vector<Tile>& route = document.draft().things[owner->index].route;
    const auto found = std::ranges::find(route, tile);
    if (found == route.end()) {
        return std::nullopt;
    }
    return Handle{Handle::Sort::waypoint, owner->index, static_cast<std::size_t>(found - route.begin())};
}

/// A press on a relay chooses it, and links to it the one that was chosen. A press on that one itself unlinks
/// it.
bool LevelEditor::press_link(Tile tile) {
    const auto is_relay = [&](std::optional<Handle> handle) {
        return handle && handle->sort == Handle::Sort::thing &&
               document.draft().is_relay(document.draft().things[handle->index]);
    };
    const std::optional<Handle> pointed = handle_at(document.draft(), tile, wave());
    if (!is_relay(pointed)) {
        return false;
    }
    const bool unlinks = drag_->other || pointed == selected();
    const std::optional<Handle> source = unlinks ? pointed : selected();
    drag_.reset();
    if (is_relay(source)) {
        document.edit([&](Draft& draft) {
            draft.things[source->index].link = unlinks ? std::nullopt : std::optional(tile);
        });
    }
    select(tile);
    return true;
}

/// A press picks up a waypoint, or else chooses another enemy. On open ground `update_drag` adds a waypoint.
void LevelEditor::press_route(Tile tile) {
    drag_->handle = waypoint_at(tile);
    if (!drag_->handle && press_link(tile)) {
        return;
    }
    const Draft& draft = document.draft();
    const auto is_enemy = [&](std::optional<Handle> handle) {
        return handle && handle->sort == Handle::Sort::thing &&
               draft.things[handle->index].role == Role::enemy;
    };
    const std::optional<Handle> pointed = handle_at(draft, tile, wave());
    if (!drag_->handle && is_enemy(pointed) && pointed != selected()) {
        select(tile);
        drag_.reset();
    } else if (!is_enemy(selected()) || (drag_->other && !drag_->handle)) {
        drag_.reset();
    }
}

void LevelEditor::update_drag() {
    if (!drag_) {
        return;
    }
    const Area map = document.kept_draft().area();
    const Tile by = pointer_ - drag_->from;
    if (in_story()) {
        drag_story();
    } else if (drag_->handle) {
        drag_handle(*drag_->handle, by);
    } else if (drag_->region) {
        region_ = map.holding(drag_->region->moved(by));
        document.try_out([&](Draft& draft) { move_region(draft, *drag_->region, *region_); });
    } else if (tool_ == Tool::route) {
        document.try_out([&](Draft& draft) {
            Thing& thing = draft.things[handle_at(draft, *chosen_, wave())->index];
            if (thing.route.empty() && thing.at != pointer_) {
                thing.route.push_back(thing.at);
            }
            thing.route.push_back(map.nearest(pointer_));
        });
    } else if (drag_->other || uses_ink(tool_)) {
        draw_drag();
    } else if (tool_ == Tool::select && drag_->trail.size() > 1) {
        region_ = Area::between(map.nearest(drag_->from), map.nearest(pointer_));
    }
}

void LevelEditor::drag_handle(Handle handle, Tile by) {
    document.try_out([&](Draft& draft) {
        if (drag_->other) {
            remove(draft, handle);
        } else if (const Area moved = move(draft, handle, by); handle.sort != Handle::Sort::waypoint) {
            chosen_ = moved.from;
        }
    });
}

void LevelEditor::draw_drag() {
    const Ink ink = drag_->other ? Ink{Ink::Sort::eraser} : ink_;
    document.try_out([&](Draft& draft) {
        Stroke stroke{shape(ink), mirror, wave()};
        const std::optional<Handle> gate = chosen_ ? handle_at(draft, *chosen_, wave()) : std::nullopt;
        if (gate && gate->sort == Handle::Sort::gate) {
            stroke.gate = gate->index;
        }
        draw(draft, ink, stroke);
    });
}

std::vector<Tile> LevelEditor::shape(const Ink& ink) const {
    const Draft& draft = document.kept_draft();
    const Area box = Area::between(draft.area().nearest(drag_->from), draft.area().nearest(pointer_));
    if (ink.sort == Ink::Sort::gate) {
        return {box.from, box.to};
    }
    if (!can_be_dragged(ink) ||
        (tool_ == Tool::fill && (!is_ground(ink) || !draft.ground.contains(pointer_)))) {
        return {pointer_};
    }
    switch (tool_) {
    case Tool::rectangle: return box.tiles();
    case Tool::frame: return rim_of(box);
    case Tool::fill: return patch_round(draft.ground, pointer_);
    default: break;
    }
    std::vector<Tile> tiles;
    for (const Tile tile : tool_ == Tool::line ? line_between(drag_->from, pointer_) : drag_->trail) {
        std::ranges::copy((is_ground(ink_) ? footprint(tile) : Area{tile, tile}).tiles(),
                          std::back_inserter(tiles));
    }
    return tiles;
}

} // namespace ib::editor
