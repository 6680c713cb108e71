#include "tools/editor/drawing.hpp"

#include "base/core/text.hpp"
#include "tools/editor/handles.hpp"

#include <set>

namespace ib::editor {
namespace {

using Sort = Ink::Sort;

/// In the order of `Role`.
constexpr std::array thing_sorts{Sort::enemy, Sort::prop, Sort::pickup, Sort::lone_switch};

constexpr double first_survival_time = 45;
constexpr double first_wave_delay = 10;

/// A relay, or a tank that cannot move, may stand in water.
bool can_stand(const Thing& thing, const TerrainKind& ground, const Rules& rules) {
    const TankKind* tank = thing.role == Role::enemy ? find_named(rules.enemies, thing.kind) : nullptr;
    const PropKind* prop = thing.role == Role::prop ? find_named(rules.props, thing.kind) : nullptr;
    const bool fixed = (tank != nullptr && tank->speed == 0) || (prop != nullptr && prop->is_relay());
    return !ground.stops_tanks || (fixed && !ground.stops_shots);
}

void clear_walls(Draft& draft, Area area) {
    for (const Tile tile : area.tiles()) {
        if (draft.ground.contains(tile) && draft.terrain_at(tile).stops_tanks) {
            draft.ground[tile] = terrain_id(*draft.rules, "floor");
        }
    }
}

void make_room_to_start(Draft& draft, Tile tile) {
    std::erase_if(draft.things,
                  [&](const Thing& thing) { return thing.wave == 0 && thing.area().contains(tile); });
    clear_walls(draft, {tile, tile});
}

/// In the order that an arena deals them: the first two face each other, and so do the last two.
void mirror_the_start(Draft& draft) {
    constexpr float least_gap = 3;
    const auto image = [&](Tile tile, Mirror way) { return reflected({tile, tile}, draft.area(), way).from; };
    const Tile first = draft.start;
    const Tile second = image(first, Mirror::half_turn);
    Tile third = image(first, Mirror::top_bottom);
    if (std::min(distance(centre_of(third), centre_of(first)),
                 distance(centre_of(third), centre_of(second))) < least_gap) {
        // From the middle of a side, the images would touch. The other two sides are free.
        const int width = draft.ground.width();
        const int height = draft.ground.height();
        third = {std::max(first.y * width / height, 1), std::max((first.x + 1) * height / width, 1)};
    }
    for (const Tile start : {second, third, image(third, Mirror::half_turn)}) {
        place_start(draft, draft.later_starts.size(), start);
    }
}

void paint(Draft& draft, TerrainId terrain, std::span<const Area> dabs, int wave) {
    const TerrainKind& kind = draft.rules->terrain[terrain];
    TileMap<std::uint8_t> painted(draft.ground.width(), draft.ground.height());
    for (const Area dab : dabs) {
        if (!draft.has_a_start_in(dab) || !kind.stops_tanks) {
            draft.ground[dab.from] = terrain;
            painted[dab.from] = 1;
        }
    }
    std::erase_if(draft.things, [&](const Thing& thing) {
        return thing.shown_in(wave) && painted[thing.at] != 0 && !can_stand(thing, kind, *draft.rules);
    });
}

/// Each mirror image of a belt runs the mirrored way. The stroke itself goes on last, so it wins where they
/// meet.
void paint_mirrored(Draft& draft, TerrainId terrain, const Stroke& stroke) {
    for (const Mirror way : {Mirror::half_turn, Mirror::top_bottom, Mirror::left_right, Mirror::none}) {
        std::vector<Area> dabs;
        for (const Tile tile : stroke.tiles) {
            if (draft.ground.contains(tile)) {
                dabs.push_back(reflected({tile, tile}, draft.area(), way));
            }
        }
        if (way == Mirror::none || way == stroke.mirror || stroke.mirror == Mirror::four_ways) {
            paint(draft, draft.mirrored(terrain, way), dabs, stroke.wave);
        }
    }
}

void erase(Draft& draft, std::span<const Area> dabs, int wave, bool one_click) {
    bool took_something = false;
    for (const Area dab : dabs) {
        for (auto handle = handle_at(draft, dab.from, wave); handle && remove(draft, *handle);
             handle = handle_at(draft, dab.from, wave)) {
            took_something = true;
        }
    }
    if (!one_click || !took_something) {
        paint(draft, terrain_id(*draft.rules, "floor"), dabs, wave);
    }
}

void add_switch(Draft& draft, Tile tile, std::optional<std::size_t> chosen) {
    const auto nearest = std::ranges::min_element(draft.gates, {}, [&](const DraftGate& gate) {
        return distance(corner_of(gate.area.nearest(tile)), corner_of(tile));
    });
    if (nearest == draft.gates.end()) {
        return;
    }
    std::vector<Tile>& switches = (chosen ? draft.gates.at(*chosen) : *nearest).switches;
    std::erase(switches, tile);
    switches.push_back(tile);
    clear_walls(draft, {tile, tile});
}

void place_site(Draft& draft, Area area) {
    if (!draft.site) {
        set_goal(draft, Goal::reach_exit);
    }
    draft.site = area;
    clear_walls(draft, area);
}

Thing thing_of(const Draft& draft, const Ink& ink, Area dab, int wave) {
    const auto role = static_cast<Role>(std::ranges::find(thing_sorts, ink.sort) - thing_sorts.begin());
    Thing thing{.role = role, .kind = ink.kind, .at = dab.from, .size = dab.size().x};
    thing.wave = thing.can_come_in_a_wave() ? wave : 0;
    if (role == Role::lone_switch) {
        set(thing.table, "tag", text_node(fresh_tag(draft, "switch")));
    }
    return thing;
}

void gather_names(const Node& node, std::set<std::string>& names) {
    names.insert(lower_case(trimmed(node.key == "kind" ? "" : text_of(node))));
    for (const Node& item : node.items) {
        gather_names(item, names);
    }
}

void lay_gates(Draft& draft, const Stroke& stroke) {
    const Area map = draft.area();
    const Area whole = Area::between(map.nearest(stroke.tiles.front()), map.nearest(stroke.tiles.back()));
    for (const Area image : images_of(whole, map, stroke.mirror)) {
        std::erase_if(draft.things,
                      [&](const Thing& thing) { return thing.wave == 0 && image.overlaps(thing.area()); });
        for (const Tile tile : image.tiles()) {
            draft.ground[tile] = terrain_id(*draft.rules, "gate");
        }
        draft.gates.push_back({image});
    }
}

} // namespace

int size_of(const Ink& ink, const Draft& draft) {
    if (ink.sort == Sort::site && draft.site) {
        return draft.site->size().x;
    }
    const TankKind* tank = ink.sort == Sort::enemy ? find_named(draft.rules->enemies, ink.kind) : nullptr;
    return tank != nullptr ? tank->size() : 1;
}

void draw(Draft& draft, const Ink& ink, const Stroke& stroke) {
    const int size = size_of(ink, draft);
    std::vector<Area> dabs;
    for (const Tile tile : stroke.tiles) {
        if (const Area dab = Area::square(tile - Tile{(size - 1) / 2, (size - 1) / 2}, size);
            draft.area().contains(dab)) {
            std::ranges::copy(images_of(dab, draft.area(), stroke.mirror), std::back_inserter(dabs));
        }
    }
    if (dabs.empty()) {
        return;
    }
    switch (ink.sort) {
    case Sort::terrain: paint_mirrored(draft, terrain_id(*draft.rules, ink.kind), stroke); break;
    case Sort::eraser: erase(draft, dabs, stroke.wave, stroke.tiles.size() == 1); break;
    case Sort::player: place_player(draft, dabs.front().from); break;
    case Sort::start: // once every seat has one, the last is moved
        place_start(draft, std::min(draft.later_starts.size(), most_seats - 2), dabs.front().from);
        break;
    case Sort::site: place_site(draft, dabs.front()); break;
    case Sort::gate: lay_gates(draft, stroke); break;
    case Sort::plate:
        for (const Area dab : dabs) {
            add_switch(draft, dab.from, dabs.size() == 1 ? stroke.gate : std::nullopt);
        }
        break;
    case Sort::interest:
        for (const Area dab : dabs) {
            std::erase(draft.interests, dab.from);
            draft.interests.push_back(dab.from);
        }
        break;
    case Sort::enemy:
    case Sort::prop:
    case Sort::pickup:
    case Sort::lone_switch:
        for (const Area dab : dabs) {
            place(draft, thing_of(draft, ink, dab, stroke.wave));
        }
        break;
    }
}

Ink ink_at(const Draft& draft, Tile tile, int wave) {
    const std::optional<Handle> handle = handle_at(draft, tile, wave);
    if (!handle) {
        const std::string& name = draft.terrain_at(tile).name;
        return name == "gate" ? Ink{Sort::gate} : Ink{Sort::terrain, name};
    }
    switch (handle->sort) {
    case Handle::Sort::player: return {Sort::player};
    case Handle::Sort::start: return {Sort::start};
    case Handle::Sort::site: return {Sort::site};
    case Handle::Sort::gate: return {Sort::gate};
    case Handle::Sort::plate: return {Sort::plate};
    case Handle::Sort::interest: return {Sort::interest};
    default: break;
    }
    return ink_of(draft.things[handle->index]);
}

Ink ink_of(const Thing& thing) {
    return {thing_sorts[static_cast<std::size_t>(thing.role)], thing.kind};
}

std::string fresh_tag(const Draft& draft, std::string_view kind) {
    std::set<std::string> names{"player"};
    gather_names(draft.file, names);
    for (const Thing& thing : draft.things) {
        gather_names(thing.table, names);
    }
    std::string tag(kind);
    for (int number = 2; names.contains(tag); ++number) {
        tag = std::string(kind) + ' ' + std::to_string(number);
    }
    return tag;
}

void place(Draft& draft, Thing thing) {
    if (thing.wave == 0 && draft.has_a_start_in(thing.area())) {
        return;
    }
    std::erase_if(draft.things, [&](const Thing& other) {
        return other.wave == thing.wave && other.area().overlaps(thing.area());
    });
    for (const Tile tile : thing.area().tiles()) {
        if (draft.ground.contains(tile) && !can_stand(thing, draft.terrain_at(tile), *draft.rules)) {
            clear_walls(draft, {tile, tile});
        }
    }
    draft.things.push_back(std::move(thing));
}

void place_player(Draft& draft, Tile tile) {
    make_room_to_start(draft, tile);
    for (DraftStart& later : draft.later_starts) {
        later.at = later.at == tile ? draft.start : later.at; // they change places
    }
    draft.start = tile;
}

void place_start(Draft& draft, std::size_t index, Tile tile) {
    if (!draft.has_a_start_in({tile, tile})) {
        make_room_to_start(draft, tile);
        draft.later_starts.resize(std::max(draft.later_starts.size(), index + 1));
        draft.later_starts[index].at = tile;
    }
}

void remove_gate(Draft& draft, std::size_t gate) {
    for (const Tile tile : draft.gates.at(gate).area.tiles()) {
        if (draft.ground.contains(tile) && draft.terrain_at(tile).name == "gate") {
            clear_walls(draft, {tile, tile});
        }
    }
    draft.gates.erase(draft.gates.begin() + static_cast<std::ptrdiff_t>(gate));
}

void set_goal(Draft& draft, Goal goal) {
    set(draft.file, "objective.goal", text_node(name_of(goal)));
    if (goal == Goal::versus && draft.later_starts.empty()) {
        mirror_the_start(draft);
    }
    if (victory_in(goal) != Victory::time_lasted) {
        unset(draft.file, "objective.seconds");
    } else if (find(draft.file, "objective.seconds") == nullptr) {
        set(draft.file, "objective.seconds", number_node(first_survival_time));
    }
    if (site_of(goal) != Site::base) {
        unset(draft.file, "objective.base_health");
    }
    if (site_of(goal) != Site::none) {
        const Tile middle{draft.ground.width() / 2, draft.ground.height() / 2};
        draft.site =
            draft.area().holding(Area::square(draft.site ? draft.site->from : middle,
                                              site_of(goal) == Site::base ? draft.rules->base.size() : 1));
    } else {
        draft.site.reset();
        unset(draft.file, "objective.at");
    }
}

void add_wave(Draft& draft) {
    set(draft.waves.emplace_back(), "after", number_node(first_wave_delay));
}

void remove_wave(Draft& draft, int wave) {
    draft.waves.erase(draft.waves.begin() + wave - 1);
    std::erase_if(draft.things, [&](const Thing& thing) { return thing.wave == wave; });
    for (Thing& thing : draft.things) {
        thing.wave -= thing.wave > wave ? 1 : 0;
    }
    std::erase_if(draft.patches, [&](const DraftPatch& patch) { return patch.wave == wave; });
    for (DraftPatch& patch : draft.patches) {
        patch.wave -= patch.wave > wave ? 1 : 0;
    }
}

} // namespace ib::editor
