#pragma once

#include "base/core/random.hpp"
#include "tools/editor/level_editor.hpp"

#include <fmt/format.h>

#include <set>

// Random edits of a level, and what must hold after each.

namespace ib::editor {

inline constexpr std::string_view level_in_every_style = "\xef\xbb\xbf# A note.\r\n"
                                                         R"(NAME = 'Odd' # so it is
objective.goal = "reach_exit"
"map" = """
    ##########
    #P.***.g.#
    #..*x*...#
    #..***=..#
    ##########"""
objective.at = [8, 3.0]
prop = [{kind="barrel",at=[1,3]}]
interests = [ # sights
  [2, 1] , [2, 2]
]
[[Enemy]]
  Kind = "Gunner"
  at = [7, 1]
  gun.reload = 2
[gate]
from = [6, 3]
switches = [[2, 3]]
[[wave]]
after = 1_0
[[wave.enemies]]
kind = "scout"
at = [8, 2]
[[wave]]
enemies = { kind = "drone", at = [8, 2] }
[[enemy]]
kind = "drone"
at = [8, 1]
patrol = [[8, 1],[8, 2],]
[enemy.boost]
factor = 2
[[hint]]
text = '''It's # ] fine''')";

inline std::string in_words(std::span<const Tile> tiles) {
    std::string words;
    for (const Tile tile : tiles) {
        words += fmt::format(" {},{}", tile.x, tile.y);
    }
    return words;
}

using Census = std::multiset<std::string>;

inline void count(Census& census, std::string_view what, std::size_t wave, Tile at,
                  std::span<const Tile> more = {}) {
    census.insert(fmt::format("{} of wave {} at {},{}:{}", what, wave, at.x, at.y, in_words(more)));
}

inline Census census_of(const Draft& draft) {
    Census census;
    for (const Thing& thing : draft.things) {
        const Node* health = find(thing.table, "health");
        const TankKind* tank =
            thing.role == Role::enemy ? find_named(draft.rules->enemies, thing.kind) : nullptr;
        const double usual = tank != nullptr ? tank->health : 0;
        count(census, fmt::format("{} {}", thing.kind, health != nullptr ? number_of(*health) : usual),
              thing.wave, thing.at, thing.route);
    }
    for (const DraftGate& gate : draft.gates) {
        count(census, "gate to" + in_words({&gate.area.to, 1}), 0, gate.area.from, gate.switches);
    }
    count(census, "player", draft.waves.size(), draft.start, draft.interests);
    count(census, "landmark", draft.hints.size(), draft.site.value_or(Area{}).from);
    return census;
}

inline Census census_of(const Level& level) {
    Census census;
    std::vector<Wave> waves = level.waves;
    waves.insert(waves.begin(), Wave{.enemies = level.enemies, .pickups = level.pickups});
    std::ranges::copy(level.props, std::back_inserter(waves[0].pickups));
    for (std::size_t wave = 0; wave < waves.size(); ++wave) {
        for (const EnemyPlacement& tank : waves[wave].enemies) {
            count(census, fmt::format("{} {}", tank.kind->name, tank.kind->health), wave, tank.at,
                  tank.patrol);
        }
        for (const Placement& thing : waves[wave].pickups) {
            count(census, thing.kind + " 0", wave, thing.at);
        }
    }
    for (const Gate& gate : level.gates) {
        count(census, "gate to" + in_words({&gate.to, 1}), 0, gate.from, gate.switches);
    }
    count(census, "player", level.waves.size(), level.start, level.interests);
    count(census, "landmark", level.hints.size(), level.objective.at);
    return census;
}

/// A `P` cannot say what ground it stands on, and a gate covers whatever is drawn under it.
inline bool same_ground(const Draft& draft, const Level& level) {
    return draft.area() == Area::sized({level.terrain.width(), level.terrain.height()}) &&
           std::ranges::all_of(draft.area().tiles(), [&](Tile tile) {
               const auto covers = [&](const DraftGate& gate) { return gate.area.contains(tile); };
               return tile == draft.start || draft.ground[tile] == level.terrain[tile] ||
                      std::ranges::any_of(draft.gates, covers);
           });
}

inline bool describes(const Draft& draft, const Level& level) {
    return census_of(draft) == census_of(level) && same_ground(draft, level);
}

struct Doodler {
    Random random;

    int below(std::size_t limit) {
        return static_cast<int>(random.fraction() * static_cast<float>(limit)) % static_cast<int>(limit);
    }
    Tile tile_in(const Draft& draft) { return {below(draft.ground.width()), below(draft.ground.height())}; }
    Area area_in(const Draft& draft) {
        const Tile corner = tile_in(draft);
        return Area::between(corner, draft.area().nearest(corner + Tile{below(5), below(4)}));
    }
    Ink ink(const Rules& rules) {
        const auto sort = static_cast<Ink::Sort>(below(2) == 0 ? below(2) : below(10));
        const TerrainKind& terrain = rules.terrain[below(rules.terrain.size())];
        const std::array kinds{
            terrain.letter != 0 ? terrain.name : "floor", rules.enemies[below(rules.enemies.size())].name,
            rules.props[below(rules.props.size())].name, rules.pickups[below(rules.pickups.size())].name};
        return {sort, kinds[static_cast<std::size_t>(sort) % kinds.size()]};
    }

    void change_a_thing(Draft& draft) {
        const auto index = static_cast<std::size_t>(below(draft.things.size()));
        if (Thing& thing = draft.things[index]; thing.role == Role::enemy && below(2) == 0) {
            thing.route.resize(below(4), tile_in(draft));
            below(2) == 0 ? set(thing.table, "health", number_node(1 + below(9)))
                          : unset(thing.table, "health");
        } else if (below(2) == 0) {
            move(draft, {Handle::Sort::thing, index}, {below(5) - 2, below(5) - 2});
        } else {
            remove(draft, {Handle::Sort::thing, index});
        }
    }

    void change(Draft& draft) {
        const Area area = area_in(draft);
        const auto mirror = static_cast<Mirror>(below(5));
        switch (below(14)) {
        case 0:
            move_region(draft, area, draft.area().holding(area.moved(tile_in(draft) - area.from)), mirror);
            break;
        case 1: paste(draft, copy(draft, area), tile_in(draft) - Tile{1, 1}); break;
        case 2: clear(draft, area); break;
        case 3: resize(draft, {8 + below(12), 6 + below(8)}, static_cast<Growth>(below(3))); break;
        case 4: set_goal(draft, static_cast<Goal>(below(6))); break;
        case 5:
            draft.waves.empty() || below(2) == 0 ? add_wave(draft)
                                                 : remove_wave(draft, 1 + below(draft.waves.size()));
            break;
        case 6: set(draft.hints.emplace_back(), "text", text_node("a \"b\" ''' \\ #\n]")); break;
        case 7:
        case 8:
        case 9: draft.things.empty() ? add_wave(draft) : change_a_thing(draft); break;
        default:
            draw(draft, ink(*draft.rules),
                 {line_between(area.from, area.to), mirror, below(draft.waves.size() + 1)});
        }
    }
};

} // namespace ib::editor
