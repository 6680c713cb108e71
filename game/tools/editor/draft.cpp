#include "tools/editor/draft.hpp"

#include "base/core/text.hpp"
#include "content/levels/level_map.hpp"
#include "tools/editor/map_text.hpp"

namespace ib::editor {
namespace {

template <class Kind>
void add_if_lettered(Draft& draft, Role role, const std::vector<Kind>& kinds, char letter, Tile tile) {
    if (const Kind* kind = find_lettered(kinds, letter)) {
        draft.things.push_back({.role = role, .kind = kind->name, .at = tile});
    }
}

void read_map(Draft& draft) {
    const Rules& rules = *draft.rules;
    const TileMap<char> letters = letters_of(*find(draft.file, "map"));
    draft.ground = TileMap<TerrainId>(letters.width(), letters.height());
    letters.for_each_tile([&](Tile tile) {
        draft.ground[tile] = ground_under(letters, tile, rules);
        if (letters[tile] == player_letter) {
            draft.start = tile;
        } else if (letters[tile] != draft.terrain_at(tile).letter) {
            add_if_lettered(draft, Role::enemy, rules.enemies, letters[tile], tile);
            add_if_lettered(draft, Role::prop, rules.props, letters[tile], tile);
            add_if_lettered(draft, Role::pickup, rules.pickups, letters[tile], tile);
        }
    });
}

void read_things(Draft& draft, const Node& parent, std::string_view key, Role role, int wave) {
    for (Node& table : tables_in(parent, key)) {
        Thing thing{.role = role,
                    .kind = name_under(table, "kind"),
                    .at = tile_of(*find(table, "at")),
                    .wave = wave,
                    .route = tiles_of(find(table, "patrol")),
                    .lettered = false,
                    .table = std::move(table),
                    .ally = key == "ally"};
        if (const Node* link = find(thing.table, "link")) {
            thing.link = tile_of(*link);
        }
        const auto letter = std::ranges::find_if(draft.things, [&](const Thing& drawn) {
            return drawn.at == thing.at && drawn.role == role && drawn.kind == thing.kind &&
                   !drawn.table.origin;
        });
        const bool describes =
            key == "enemy" || thing.link || (role != Role::enemy && find(thing.table, "tag") != nullptr);
        if (describes && wave == 0 && letter != draft.things.end()) {
            thing.lettered = true;
            draft.things.erase(letter);
        }
        draft.things.push_back(std::move(thing));
    }
}

int size_of(const Thing& thing, const Rules& rules) {
    const TankKind* kind = thing.role == Role::enemy ? find_named(rules.enemies, thing.kind) : nullptr;
    if (const Node* radius = find(thing.table, "radius")) {
        return TankKind{.radius = static_cast<float>(number_of(*radius))}.size();
    }
    return kind != nullptr ? kind->size() : 1;
}

template <class Kind>
char letter_among(const std::vector<Kind>& kinds, std::string_view name) {
    const Kind* kind = find_named(kinds, name);
    return kind != nullptr ? kind->letter : '\0';
}

char letter_of(const Thing& thing, const Rules& rules) {
    if (thing.role == Role::enemy) {
        return letter_among(rules.enemies, thing.kind);
    }
    return thing.role == Role::prop ? letter_among(rules.props, thing.kind)
                                    : letter_among(rules.pickups, thing.kind);
}

/// Leaves `lettered` true only for the things that it draws.
TileMap<char> draw_letters(Draft& draft) {
    TileMap<char> letters(draft.ground.width(), draft.ground.height());
    letters.for_each_tile([&](Tile tile) { letters[tile] = draft.terrain_at(tile).letter; });
    letters[draft.start] = player_letter;
    for (Thing& thing : draft.things) {
        const char letter = letter_of(thing, *draft.rules);
        if (!thing.link) {
            unset(thing.table, "link");
        }
        // With no link or tag, a prop's table would no longer describe its letter, but add another.
        if (thing.role != Role::enemy && !thing.table.items.empty() && !thing.link &&
            find(thing.table, "tag") == nullptr) {
            thing.lettered = false;
        }
        thing.lettered = thing.lettered && thing.wave == 0 && !thing.ally && letter != 0 &&
                         letters[thing.at] == draft.terrain_at(thing.at).letter;
        letters[thing.at] = thing.lettered ? letter : letters[thing.at];
    }
    // A letter hides its ground. Where that would be guessed wrongly, a table must place the thing.
    for (bool settled = false; !std::exchange(settled, true);) {
        for (Thing& thing : draft.things) {
            if (thing.lettered && ground_under(letters, thing.at, *draft.rules) != draft.ground[thing.at]) {
                thing.lettered = settled = false;
                letters[thing.at] = draft.terrain_at(thing.at).letter;
            }
        }
    }
    return letters;
}

std::vector<Node> tables_for(std::vector<Thing>& things, Role role, int wave, bool allies = false) {
    std::vector<Node> tables;
    for (Thing& thing : things) {
        const bool letter_is_enough =
            thing.lettered && thing.table.items.empty() && thing.route.empty() && !thing.link;
        if (thing.role != role || thing.wave != wave || (thing.ally && wave == 0) != allies ||
            letter_is_enough) {
            continue;
        }
        Node table = std::move(thing.table);
        if (find(table, "at") == nullptr) {
            Node head;
            if (role != Role::lone_switch) {
                set(head, "kind", text_node(thing.kind));
            }
            set(head, "at", tile_node(thing.at));
            table.items.insert(table.items.begin(), head.items.begin(), head.items.end());
        }
        set(table, "at", tile_node(thing.at));
        set_tiles(table, "patrol", thing.route);
        if (thing.link) {
            set(table, "link", tile_node(*thing.link));
        }
        tables.push_back(std::move(table));
    }
    return tables;
}

Node gate_table(DraftGate gate) {
    set_area(gate.table, "from", gate.area);
    set_tiles(gate.table, "switches", gate.switches);
    return std::move(gate.table);
}

std::vector<Node> patch_tables(std::vector<DraftPatch>& patches, int wave) {
    std::vector<Node> tables;
    for (DraftPatch& patch : patches) {
        if (patch.wave == wave) {
            set_area(patch.table, "from", patch.area);
            tables.push_back(std::move(patch.table));
        }
    }
    return tables;
}

Node start_table(DraftStart start) {
    set(start.table, "at", tile_node(start.at));
    return std::move(start.table);
}

Node landmark_table(DraftLandmark landmark) {
    set_area(landmark.table, "at", landmark.area);
    return std::move(landmark.table);
}

} // namespace

Area area_in(const Node& table, std::string_view corner) {
    const Tile from = tile_of(*find(table, corner));
    const Node* to = find(table, "to");
    return Area::between(from, to != nullptr ? tile_of(*to) : from);
}

void set_area(Node& table, std::string_view corner, Area area) {
    if (find(table, corner) == nullptr || area_in(table, corner) != area) {
        set(table, corner, tile_node(area.from));
        if (find(table, "to") != nullptr || area.to != area.from) {
            set(table, "to", tile_node(area.to));
        }
    }
}

TerrainId Draft::mirrored(TerrainId terrain, Mirror mirror) const {
    const TerrainKind& kind = rules->terrain[terrain];
    const bool sideways = step_of(kind.flow.towards).x != 0;
    if ((kind.flow.carry == 0 && kind.flow.wind == 0) ||
        (mirror != Mirror::half_turn && mirror != (sideways ? Mirror::left_right : Mirror::top_bottom))) {
        return terrain;
    }
    Flow reversed = kind.flow;
    reversed.towards = static_cast<Way>((static_cast<int>(reversed.towards) + 2) % 4);
    const auto found = std::ranges::find_if(rules->terrain, [&](const TerrainKind& other) {
        return other.flow == reversed && other.look == kind.look && other.letter != 0;
    });
    return found != rules->terrain.end() ? terrain_id(*rules, found->name) : terrain;
}

Draft draft_of(Node file, const Rules& rules) {
    Draft draft{.rules = &rules,
                .interests = tiles_of(find(file, "interests")),
                .waves = tables_in(file, "wave"),
                .hints = tables_in(file, "hint"),
                .file = std::move(file)};
    read_map(draft);
    read_things(draft, draft.file, "enemy", Role::enemy, 0);
    read_things(draft, draft.file, "ally", Role::enemy, 0);
    read_things(draft, draft.file, "prop", Role::prop, 0);
    read_things(draft, draft.file, "pickup", Role::pickup, 0);
    read_things(draft, draft.file, "switch", Role::lone_switch, 0);
    for (int wave = 1; wave <= std::ssize(draft.waves); ++wave) {
        read_things(draft, draft.waves[wave - 1], "enemies", Role::enemy, wave);
        read_things(draft, draft.waves[wave - 1], "pickups", Role::pickup, wave);
        for (const Node& table : tables_in(draft.waves[wave - 1], "terrain")) {
            draft.patches.push_back({area_in(table, "from"), wave, table});
        }
    }
    for (Thing& thing : draft.things) {
        thing.size = size_of(thing, rules);
    }
    for (const Node& table : tables_in(draft.file, "gate")) {
        draft.gates.push_back({area_in(table, "from"), tiles_of(find(table, "switches")), table});
    }
    for (const Node& table : tables_in(draft.file, "start")) {
        draft.later_starts.push_back({tile_of(*find(table, "at")), table});
    }
    for (const Node& table : tables_in(draft.file, "landmark")) {
        draft.landmarks.push_back({area_in(table, "at"), table});
    }
    if (const Node* at = find(draft.file, "objective.at")) {
        const bool base = name_under(draft.file, "objective.goal") == name_of(Goal::defend);
        draft.site = Area::square(tile_of(*at), base ? rules.base.size() : 1);
    }
    return draft;
}

Node file_of(Draft draft, std::string_view newline) {
    Node& file = draft.file;
    set_letters(*std::ranges::find(file.items, "map", &Node::key), draw_letters(draft), newline);
    set_tiles(file, "interests", draft.interests);
    if (draft.site) {
        set(file, "objective.at", tile_node(draft.site->from));
    }
    std::vector<Node> starts;
    std::ranges::transform(draft.later_starts, std::back_inserter(starts), start_table);
    set_tables(file, "start", std::move(starts));
    set_tables(file, "enemy", tables_for(draft.things, Role::enemy, 0));
    set_tables(file, "ally", tables_for(draft.things, Role::enemy, 0, true));
    set_tables(file, "prop", tables_for(draft.things, Role::prop, 0));
    set_tables(file, "pickup", tables_for(draft.things, Role::pickup, 0));
    set_tables(file, "switch", tables_for(draft.things, Role::lone_switch, 0));
    std::vector<Node> gates;
    std::ranges::transform(draft.gates, std::back_inserter(gates), gate_table);
    set_tables(file, "gate", std::move(gates));
    for (int wave = 1; wave <= std::ssize(draft.waves); ++wave) {
        set_tables(draft.waves[wave - 1], "enemies", tables_for(draft.things, Role::enemy, wave));
        set_tables(draft.waves[wave - 1], "pickups", tables_for(draft.things, Role::pickup, wave));
        set_tables(draft.waves[wave - 1], "terrain", patch_tables(draft.patches, wave));
    }
    set_tables(file, "wave", std::move(draft.waves));
    set_tables(file, "hint", std::move(draft.hints));
    std::vector<Node> landmarks;
    std::ranges::transform(draft.landmarks, std::back_inserter(landmarks), landmark_table);
    set_tables(file, "landmark", std::move(landmarks));
    return std::move(file);
}

} // namespace ib::editor
