#include "base/core/text.hpp"
#include "content/levels/level_map.hpp"
#include "tools/editor/draft.hpp"
#include "tools/editor/map_text.hpp"

namespace ib::editor {
namespace {

std::string name_under(const Node& table, std::string_view path) {
    const Node* name = find(table, path);
    return name != nullptr ? lower_case(trimmed(text_of(*name))) : "";
}

template <class Kind>
void add_if_lettered(Draft& draft, Role role, const std::vector<Kind>& kinds, char letter, Tile tile) {
    if (const auto kind = std::ranges::find(kinds, letter, &Kind::letter); kind != kinds.end()) {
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
                    .table = std::move(table)};
        const auto letter = std::ranges::find_if(draft.things, [&](const Thing& drawn) {
            return drawn.at == thing.at && drawn.role == role && drawn.kind == thing.kind &&
                   !drawn.table.origin;
        });
        if (role == Role::enemy && wave == 0 && letter != draft.things.end()) {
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

} // namespace

Draft draft_of(Node file, const Rules& rules) {
    Draft draft{.rules = &rules,
                .interests = tiles_of(find(file, "interests")),
                .waves = tables_in(file, "wave"),
                .hints = tables_in(file, "hint"),
                .file = std::move(file)};
    read_map(draft);
    read_things(draft, draft.file, "enemy", Role::enemy, 0);
    read_things(draft, draft.file, "prop", Role::prop, 0);
    read_things(draft, draft.file, "pickup", Role::pickup, 0);
    for (int wave = 1; wave <= std::ssize(draft.waves); ++wave) {
        read_things(draft, draft.waves[wave - 1], "enemies", Role::enemy, wave);
        read_things(draft, draft.waves[wave - 1], "pickups", Role::pickup, wave);
    }
    for (Thing& thing : draft.things) {
        thing.size = size_of(thing, rules);
    }
    for (const Node& table : tables_in(draft.file, "gate")) {
        const Tile from = tile_of(*find(table, "from"));
        const Node* to = find(table, "to");
        draft.gates.push_back({Area::between(from, to != nullptr ? tile_of(*to) : from),
                               tiles_of(find(table, "switches")), table});
    }
    if (const Node* at = find(draft.file, "objective.at")) {
        const bool base = name_under(draft.file, "objective.goal") == name_of(Goal::defend);
        draft.landmark = Area::square(tile_of(*at), base ? rules.base.size() : 1);
    }
    return draft;
}

} // namespace ib::editor
