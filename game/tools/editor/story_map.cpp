#include "tools/editor/story_map.hpp"

#include "base/core/text.hpp"

#include <set>

namespace ib::editor {
namespace {

/// Calls `visit(part, action)` for each action of that trigger.
template <class Visit>
void visit_actions(const Node& trigger, int index, const Visit& visit) {
    for (int action = 0; const Node& table : listed(trigger, "do")) {
        visit(Part{index, action++}, table);
    }
}

Bearer brought(const Draft& draft, const Node& table, std::string_view verb, Part part) {
    const Ink ink{*ink_sort_for(verb), name_under(table, "kind")};
    return {ink, verb == "allies", Area::square(tile_of(*find(table, "at")), size_of(ink, draft)),
            name_under(table, "tag"), part};
}

std::span<const Node> things_of(const Node& action) {
    const std::string_view verb = verb_of(action).name;
    return ink_sort_for(verb) ? listed(action, verb) : std::span<const Node>{};
}

void add_mark(std::vector<Mark>& marks, Address address, const Node& table, const Node& value,
              const LevelKey& key) {
    Mark mark{std::move(address), meaning_of(key)};
    if (!mark.is_place()) {
        mark.name = lower_case(trimmed(text_of(value)));
    } else if (const std::optional<Area> area = area_under(table, value, key)) {
        mark.area = *area;
        mark.name = name_under(table, "send") + name_under(table, "move");
        if (find(table, "terrain") != nullptr) {
            mark.ink = {Ink::Sort::terrain, name_under(table, "terrain")};
        }
    } else {
        return;
    }
    marks.push_back(std::move(mark));
}

std::vector<Mark> marks_of(const Draft& draft, const Node& trigger, int index) {
    std::vector<Mark> marks;
    const LevelKey& keys = *level_keys().find("trigger");
    visit_keys(trigger, keys, [&](const Node& table, const Node& value, const LevelKey& key) {
        if (keys.find("when")->find(key.name) != nullptr) {
            const std::string path = "when." + key.name;
            add_mark(marks, {{index}, find(trigger, path) == &value ? path : ""}, table, value, key);
        }
    });
    visit_actions(trigger, index, [&](Part part, const Node& action) {
        for (const Node& value : action.items) {
            if (const LevelKey* key = keys.find("do")->find(value.key)) {
                add_mark(marks, {part, value.key}, action, value, *key);
            }
        }
        for (const Node& table : things_of(action)) {
            ++part.thing;
            const Bearer thing = brought(draft, table, verb_of(action).name, part);
            Mark& mark = marks.emplace_back();
            mark.address = {part, "at"};
            mark.means = Means::things;
            mark.area = thing.area;
            mark.ink = thing.ink;
            mark.route = tiles_of(find(table, "patrol"));
            mark.ally = thing.ally;
        }
    });
    return marks;
}

/// By what sets it off, if that has a place; or else by what it does, or by the trigger that it follows.
Tile best_pin(const StoryMap& story, const Plot& plot, int index) {
    for (const bool cues : {false, true}) {
        for (const Mark& mark : plot.marks) {
            const std::vector<Area> places = story.places_of(mark);
            if (places.empty() || (mark.means == Means::cue) != cues) {
                continue;
            }
            const auto [from, to] = places.front();
            const Tile middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
            if (mark.is_cause() && mark.is_place()) {
                return middle;
            }
            return cues ? from + Tile{2, 0} : Tile{from.x - 1, from.y - (mark.is_cause() ? 1 : 2)};
        }
    }
    return {1 + index % 8, 0};
}

Tile free_tile_near(Tile wanted, Area map, const std::set<Tile>& taken) {
    constexpr int furthest = 4;
    std::vector<Tile> near = Area::square(wanted - Tile{furthest, furthest}, 2 * furthest + 1).tiles();
    std::erase_if(near, [&](Tile tile) { return !map.contains(tile) || taken.contains(tile); });
    const auto best = std::ranges::min_element(
        near, {}, [&](Tile tile) { return distance(corner_of(tile), corner_of(wanted)); });
    return best != near.end() ? *best : wanted;
}

void place_pins(StoryMap& story, const Draft& draft) {
    std::set<Tile> taken{draft.start};
    for (const Thing& thing : draft.things) {
        taken.insert(thing.at);
    }
    for (const Plot& plot : story.plots) {
        for (const Mark& mark : plot.marks) {
            if (mark.is_place()) {
                taken.insert({mark.area.from, mark.area.to});
            }
        }
    }
    for (int index = 0; const Node& trigger : listed(draft.file, "trigger")) {
        Plot& plot = story.plots[index];
        plot.pin = free_tile_near(draft.area().nearest(best_pin(story, plot, index++)), draft.area(), taken);
        taken.insert(plot.pin);
        story.cues[name_under(trigger, "name")] = plot.pin;
    }
}

} // namespace

std::optional<Ink::Sort> ink_sort_for(std::string_view key) {
    using enum Ink::Sort;
    static const std::map<std::string_view, Ink::Sort> sorts{
        {"enemies", enemy}, {"allies", enemy}, {"props", prop}, {"pickups", pickup}, {"from", terrain}};
    return sorts.contains(key) ? std::optional(sorts.at(key)) : std::nullopt;
}

std::vector<Bearer> bearers_in(const Draft& draft) {
    std::vector<Bearer> bearers;
    for (std::size_t index = 0; index < draft.things.size(); ++index) {
        if (const Thing& thing = draft.things[index]; !draft.is_relay(thing)) {
            bearers.push_back(
                {ink_of(thing), thing.ally, thing.area(), name_under(thing.table, "tag"), index});
        }
    }
    for (int index = 0; const Node& trigger : listed(draft.file, "trigger")) {
        visit_actions(trigger, index++, [&](Part part, const Node& action) {
            for (const Node& table : things_of(action)) {
                ++part.thing;
                bearers.push_back(brought(draft, table, verb_of(action).name, part));
            }
        });
    }
    return bearers;
}

bool StoryMap::is_loose(const Mark& mark) const {
    return !mark.is_place() &&
           !(mark.means == Means::tag ? tagged.contains(mark.name) : cues.contains(mark.name));
}

std::vector<Mark> StoryMap::loose_marks() const {
    std::vector<Mark> loose;
    const auto wanted = [&](const Mark& mark) { return is_loose(mark); };
    std::ranges::copy_if(objective, std::back_inserter(loose), wanted);
    for (const Plot& plot : plots) {
        std::ranges::copy_if(plot.marks, std::back_inserter(loose), wanted);
    }
    return loose;
}

std::vector<Area> StoryMap::places_of(const Mark& mark) const {
    if (mark.is_place()) {
        return {mark.area};
    }
    if (is_loose(mark) || (mark.means == Means::cue && !cues.at(mark.name))) {
        return {};
    }
    return mark.means == Means::tag ? tagged.at(mark.name)
                                    : std::vector{Area::square(*cues.at(mark.name), 1)};
}

const Mark* StoryMap::mark_at(Tile tile, const std::function<bool(const Mark&)>& wanted) const {
    const Mark* best = nullptr;
    int least = 0;
    for (const Plot& plot : plots) {
        for (const Mark& mark : plot.marks) {
            for (const Area place : wanted(mark) ? places_of(mark) : std::vector<Area>{}) {
                if (const int size = place.size().x * place.size().y;
                    place.contains(tile) && (best == nullptr || size < least)) {
                    best = &mark;
                    least = size;
                }
            }
        }
    }
    return best;
}

int StoryMap::pin_at(Tile tile) const {
    const auto found = std::ranges::find(plots, tile, &Plot::pin);
    return found != plots.end() ? static_cast<int>(found - plots.begin()) : -1;
}

StoryMap story_map_of(const Draft& draft) {
    StoryMap story;
    story.tagged["player"] = {Area::square(draft.start, 1)};
    for (const Bearer& bearer : bearers_in(draft)) {
        if (!bearer.tag.empty()) {
            story.tagged[bearer.tag].push_back(bearer.area);
        }
    }
    for (const Node& wave : draft.waves) {
        story.cues[name_under(wave, "name")];
    }
    for (const DraftGate& gate : draft.gates) {
        story.cues[name_under(gate.table, "name")] = gate.area.from;
    }
    for (const char* path : {"objective.target", "objective.marker"}) {
        if (const Node* value = find(draft.file, path)) {
            add_mark(story.objective, {{}, path}, draft.file, *value, *key_within(level_keys(), path));
        }
    }
    for (int index = 0; const Node& trigger : listed(draft.file, "trigger")) {
        story.plots.push_back({{}, marks_of(draft, trigger, index++)});
    }
    if (!story.plots.empty()) {
        place_pins(story, draft);
    }
    return story;
}

} // namespace ib::editor
