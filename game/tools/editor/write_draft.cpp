#include "content/levels/level_map.hpp"
#include "tools/editor/draft.hpp"
#include "tools/editor/map_text.hpp"

namespace ib::editor {
namespace {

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
        thing.lettered = thing.lettered && thing.wave == 0 && letter != 0 &&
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

std::vector<Node> tables_for(std::vector<Thing>& things, Role role, int wave) {
    std::vector<Node> tables;
    for (Thing& thing : things) {
        const bool letter_is_enough = thing.lettered && thing.table.items.empty() && thing.route.empty();
        if (thing.role != role || thing.wave != wave || letter_is_enough) {
            continue;
        }
        Node table = std::move(thing.table);
        if (find(table, "kind") == nullptr) {
            Node head;
            set(head, "kind", text_node(thing.kind));
            set(head, "at", tile_node(thing.at));
            table.items.insert(table.items.begin(), head.items.begin(), head.items.end());
        }
        set(table, "at", tile_node(thing.at));
        set_tiles(table, "patrol", thing.route);
        tables.push_back(std::move(table));
    }
    return tables;
}

Node table_for(DraftGate gate) {
    const Node* from = find(gate.table, "from");
    const Node* to = find(gate.table, "to");
    if (from == nullptr || Area::between(tile_of(*from), tile_of(to != nullptr ? *to : *from)) != gate.area) {
        const bool needs_to = to != nullptr || gate.area.to != gate.area.from;
        set(gate.table, "from", tile_node(gate.area.from));
        if (needs_to) {
            set(gate.table, "to", tile_node(gate.area.to));
        }
    }
    set_tiles(gate.table, "switches", gate.switches);
    return std::move(gate.table);
}

} // namespace

Node file_of(Draft draft, std::string_view newline) {
    Node& file = draft.file;
    set_letters(*std::ranges::find(file.items, "map", &Node::key), draw_letters(draft), newline);
    set_tiles(file, "interests", draft.interests);
    if (draft.landmark) {
        set(file, "objective.at", tile_node(draft.landmark->from));
    }
    set_tables(file, "enemy", tables_for(draft.things, Role::enemy, 0));
    set_tables(file, "prop", tables_for(draft.things, Role::prop, 0));
    set_tables(file, "pickup", tables_for(draft.things, Role::pickup, 0));
    std::vector<Node> gates;
    std::ranges::transform(draft.gates, std::back_inserter(gates), table_for);
    set_tables(file, "gate", std::move(gates));
    for (int wave = 1; wave <= std::ssize(draft.waves); ++wave) {
        set_tables(draft.waves[wave - 1], "enemies", tables_for(draft.things, Role::enemy, wave));
        set_tables(draft.waves[wave - 1], "pickups", tables_for(draft.things, Role::pickup, wave));
    }
    set_tables(file, "wave", std::move(draft.waves));
    set_tables(file, "hint", std::move(draft.hints));
    return std::move(file);
}

} // namespace ib::editor
