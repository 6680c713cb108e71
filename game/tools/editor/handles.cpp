#include "tools/editor/handles.hpp"

#include "tools/editor/drawing.hpp"

namespace ib::editor {
namespace {

template <class Item>
void erase_at(std::vector<Item>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

std::optional<std::size_t> index_of(const std::vector<Tile>& tiles, Tile tile) {
    const auto found = std::ranges::find(tiles, tile);
    return found == tiles.end() ? std::nullopt : std::optional<std::size_t>(found - tiles.begin());
}

/// It stays where it is, rather than land on a player or another thing.
Area move_thing(Draft& draft, std::size_t index, Area to) {
    Thing& thing = draft.things[index];
    const bool taken = std::ranges::any_of(draft.things, [&](const Thing& other) {
        return &other != &thing && other.wave == thing.wave && other.area().overlaps(to);
    });
    if (!taken && (thing.wave != 0 || !draft.has_a_start_in(to))) {
        std::ranges::replace(thing.route, thing.at, to.from);
        for (Thing& other : draft.things) {
            other.link = other.link == thing.at && draft.is_relay(thing) ? to.from : other.link;
        }
        thing.at = to.from;
    }
    return thing.area();
}

void move_gate(Draft& draft, std::size_t index, Area to) {
    DraftGate gate = draft.gates[index];
    const bool drawn = draft.terrain_at(gate.area.from).name == "gate";
    remove_gate(draft, index);
    for (const Tile tile : drawn ? to.tiles() : std::vector<Tile>{}) {
        draft.ground[tile] = terrain_id(*draft.rules, "gate");
    }
    gate.area = to;
    draft.gates.insert(draft.gates.begin() + static_cast<std::ptrdiff_t>(index), std::move(gate));
}

} // namespace

std::optional<Handle> handle_at(const Draft& draft, Tile tile, int wave) {
    using enum Handle::Sort;
    for (const bool this_wave : {true, false}) {
        for (std::size_t index = 0; index < draft.things.size(); ++index) {
            const Thing& item = draft.things[index];
            if (item.area().contains(tile) && (this_wave ? item.wave == wave : item.shown_in(wave))) {
                return Handle{thing, index};
            }
        }
    }
    for (std::size_t index = 0; index < draft.gates.size(); ++index) {
        if (const auto part = index_of(draft.gates[index].switches, tile)) {
            return Handle{plate, index, *part};
        }
        if (draft.gates[index].area.contains(tile)) {
            return Handle{gate, index};
        }
    }
    if (const auto index = index_of(draft.interests, tile)) {
        return Handle{interest, *index};
    }
    if (const auto later = std::ranges::find(draft.later_starts, tile, &DraftStart::at);
        later != draft.later_starts.end()) {
        return Handle{start, static_cast<std::size_t>(later - draft.later_starts.begin())};
    }
    if (tile == draft.start) {
        return Handle{player};
    }
    return draft.site && draft.site->contains(tile) ? std::optional(Handle{site}) : std::nullopt;
}

Area area_of(const Draft& draft, Handle handle) {
    switch (handle.sort) {
    case Handle::Sort::thing: return draft.things[handle.index].area();
    case Handle::Sort::waypoint: return Area::square(draft.things[handle.index].route[handle.part], 1);
    case Handle::Sort::site: return *draft.site;
    case Handle::Sort::gate: return draft.gates[handle.index].area;
    case Handle::Sort::plate: return Area::square(draft.gates[handle.index].switches[handle.part], 1);
    case Handle::Sort::interest: return Area::square(draft.interests[handle.index], 1);
    case Handle::Sort::start: return Area::square(draft.later_starts[handle.index].at, 1);
    case Handle::Sort::player: break;
    }
    return Area::square(draft.start, 1);
}

Area move(Draft& draft, Handle handle, Tile by) {
    const Area from = area_of(draft, handle);
    const Area to = draft.area().holding(from.moved(by));
    if (to == from) {
        return to;
    }
    switch (handle.sort) {
    case Handle::Sort::thing: return move_thing(draft, handle.index, to);
    case Handle::Sort::waypoint: draft.things[handle.index].route[handle.part] = to.from; break;
    case Handle::Sort::site: draft.site = to; break;
    case Handle::Sort::gate: move_gate(draft, handle.index, to); break;
    case Handle::Sort::plate: draft.gates[handle.index].switches[handle.part] = to.from; break;
    case Handle::Sort::interest: draft.interests[handle.index] = to.from; break;
    case Handle::Sort::start: place_start(draft, handle.index, to.from); return area_of(draft, handle);
    case Handle::Sort::player: place_player(draft, to.from); break;
    }
    return to;
}

bool remove(Draft& draft, Handle handle) {
    switch (handle.sort) {
    case Handle::Sort::thing: erase_at(draft.things, handle.index); break;
    case Handle::Sort::waypoint: erase_at(draft.things[handle.index].route, handle.part); break;
    case Handle::Sort::gate: remove_gate(draft, handle.index); break;
    case Handle::Sort::plate: erase_at(draft.gates[handle.index].switches, handle.part); break;
    case Handle::Sort::interest: erase_at(draft.interests, handle.index); break;
    case Handle::Sort::start: erase_at(draft.later_starts, handle.index); break;
    case Handle::Sort::site:
    case Handle::Sort::player: return false;
    }
    return true;
}

} // namespace ib::editor
