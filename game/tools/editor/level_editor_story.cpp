#include "tools/editor/level_editor.hpp"

namespace ib::editor {
namespace {

/// The kind that a maker is handed, if the ink in hand will not do.
Ink first_ink(Ink::Sort sort, const Rules& rules) {
    switch (sort) {
    case Ink::Sort::enemy: return {sort, rules.enemies.front().name};
    case Ink::Sort::prop: return {sort, rules.props.front().name};
    case Ink::Sort::pickup: return {sort, rules.pickups.front().name};
    default: return {sort, "steel"};
    }
}

/// An area is stretched by a corner, and moved by any other tile.
Area dragged(const Mark& mark, Tile from, Tile to, Area map) {
    const auto [first, last] = mark.area;
    const bool corner = (from.x == first.x || from.x == last.x) && (from.y == first.y || from.y == last.y);
    if (mark.means == Means::area && corner && first != last) {
        return Area::between(first + last - from, map.nearest(to));
    }
    return map.holding(mark.area.moved(to - from));
}

} // namespace

Address LevelEditor::opened() const {
    const Node& file = document.draft().file;
    for (const Address& address : {opened_, Address{{opened_.part.trigger}}}) {
        if (table_at(file, address.part) != nullptr) {
            return address;
        }
    }
    return {};
}

void LevelEditor::open(Address address) {
    take_tool(Tool::trigger);
    chosen_.reset();
    opened_ = std::move(address);
}

void LevelEditor::ask(Part part, std::vector<std::string> keys) {
    take_tool(part.trigger >= 0 ? Tool::trigger : Tool::select);
    errand_ = {part, std::move(keys)};
    if (const auto sort = ink_sort_for(errand_->keys.front()); sort && ink_.sort != *sort) {
        ink_ = first_ink(*sort, *document.rules());
    }
}

const LevelKey& LevelEditor::asked_key() const {
    return key_at(document.kept_draft().file, errand_->address());
}

Area LevelEditor::pointed() const {
    const Area map = document.kept_draft().area();
    const Means means = errand_ ? meaning_of(asked_key()) : Means::area;
    if (drag_ && (means == Means::area || means == Means::tag)) {
        return Area::between(map.nearest(drag_->from), map.nearest(pointer_));
    }
    const int size = means == Means::things ? size_of(ink_, document.kept_draft()) : 1;
    return map.holding(Area::square(pointer_ - Tile{(size - 1) / 2, (size - 1) / 2}, size));
}

void LevelEditor::press_story(Tile tile, bool other) {
    const int trigger = opened().part.trigger;
    const Mark* mark = document.story().mark_at(tile, [&](const Mark& its) {
        return its.is_place() && its.address.part.trigger == trigger && !its.address.key.empty();
    });
    const int pin = document.story().pin_at(tile);
    if (errand_ || (pin >= 0 && pin != trigger)) {
        mark = nullptr;
    }
    if (!other) {
        drag_ = Drag{.from = tile, .mark = mark != nullptr ? std::optional(*mark) : std::nullopt};
        opened_ = mark != nullptr ? mark->address : opened_;
        drag_story();
    } else if (errand_) {
        errand_.reset();
    } else if (mark != nullptr && mark->ink) {
        opened_ = {mark->address.part};
        erase_selection();
    }
}

/// True if the errand could be done, as far as it has got.
bool LevelEditor::try_errand() {
    Draft trial = document.kept_draft();
    std::vector<Area> answers = errand_->answers;
    answers.push_back(pointed());
    std::optional<Snag> snag;
    for (std::size_t index = 0; index < answers.size() && !snag; ++index) {
        snag = answer(trial, {errand_->part, errand_->keys[index]}, answers[index], ink_);
    }
    errand_->snag = snag;
    if (snag || answers.size() < errand_->keys.size()) {
        document.abandon();
        return !snag;
    }
    return document.try_out([&](Draft& draft) { draft = std::move(trial); });
}

void LevelEditor::drag_story() {
    const Draft& kept = document.kept_draft();
    if (errand_) {
        try_errand();
    } else if (drag_->mark && pointer_ != drag_->from) {
        const Area to = dragged(*drag_->mark, drag_->from, pointer_, kept.area());
        document.try_out([&](Draft& draft) { answer(draft, drag_->mark->address, to, ink_); });
    } else if (pointer_ != drag_->from) {
        opened_ = {{static_cast<int>(listed(kept.file, "trigger").size())}, "when.enter"};
        document.try_out([&](Draft& draft) { answer(draft, opened_, pointed(), ink_); });
    } else {
        document.abandon();
    }
}

void LevelEditor::release_errand() {
    const bool done = try_errand();
    const Area place = pointed();
    drag_.reset();
    snag_ = errand_->snag;
    if (!done) {
        document.abandon();
        return;
    }
    document.keep();
    const Means means = meaning_of(asked_key());
    if (errand_->answers.size() + 1 < errand_->keys.size()) {
        errand_->answers.push_back(place);
        return;
    }
    opened_ = errand_->part.trigger >= 0 ? errand_->address() : Address{};
    // There may be more of these to come.
    if (means != Means::things && means != Means::route) {
        errand_.reset();
    }
}

void LevelEditor::release_story() {
    if (errand_) {
        release_errand();
        return;
    }
    const bool clicked = pointer_ == drag_->from && !drag_->mark;
    drag_.reset();
    document.keep();
    if (clicked) {
        click_story(pointer_);
    }
}

/// Opens the trigger that is there. Among the list, a thing that no trigger names begins a new one.
void LevelEditor::click_story(Tile tile) {
    const StoryMap& story = document.story();
    if (const int pin = story.pin_at(tile); pin >= 0) {
        opened_ = {{pin}};
        return;
    }
    const Mark* mark = story.mark_at(tile, [](const Mark& its) { return its.means != Means::cue; });
    const bool may_begin = opened().part.trigger < 0 && (mark == nullptr || mark->means == Means::area);
    opened_ = mark != nullptr ? mark->address : Address{};
    for (const Fate fate : all_fates) {
        if (may_begin && !bearers_for(document.draft(), name_of(fate), {tile, tile}).empty()) {
            opened_ = {{static_cast<int>(story.plots.size())}, "when." + std::string(name_of(fate))};
            document.edit([&](Draft& draft) { answer(draft, opened_, {tile, tile}, ink_); });
            return;
        }
    }
}

void LevelEditor::erase_opened() {
    Address address = opened();
    address.key = address.part.action < 0 ? address.key : "";
    document.edit([&](Draft& draft) { take_out(draft, address); });
    opened_ = address.part.action < 0 && address.key.empty() ? Address{} : Address{{address.part.trigger}};
}

} // namespace ib::editor
