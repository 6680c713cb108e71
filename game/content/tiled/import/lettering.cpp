#include "content/tiled/import/lettering.hpp"

#include "content/levels/level_map.hpp"

#include <fmt/core.h>

namespace ib::tiled {
namespace {

constexpr std::array<Tile, 4> four_sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

class Letterer {
public:
    Letterer(Draft& draft, const Rules& rules)
        : draft_(draft), rules_(rules), letters_(draft.terrain.width(), draft.terrain.height()),
          crowd_(letters_.width(), letters_.height()), map_(made_at(origin_of(draft.keys), ValueType::text)) {
        letters_.for_each_tile(
            [&](Tile tile) { letters_[tile] = rules.terrain[draft.terrain[tile]].letter; });
        for (const Thing& thing : draft.things) {
            ++crowd_[thing.at];
        }
    }

    /// With no player, which is an error already, one is made up so that the other keys are still checked.
    void draw_player(LevelCheck check, MapFiles& files) {
        const Tile at = draft_.player ? draft_.player->at : Tile{};
        const Spot origin = origin_of(draft_.player ? draft_.player->table : draft_.keys);
        const TerrainKind& painted = rules_.terrain[draft_.terrain[at]];
        if (draft_.player && painted.stops_tanks) {
            files.report(check == LevelCheck::winnable ? Severity::error : Severity::warning, origin,
                         fmt::format("the player is inside {}; move it to open ground", painted.name));
        } else if (draft_.player && ground_under_letter(at) != draft_.terrain[at]) {
            files.warning(origin, fmt::format("the tile under the player will be {}, not {}: the player "
                                              "starts on floor, or on what lies on all four sides",
                                              rules_.terrain[ground_under_letter(at)].name, painted.name));
        }
        ++crowd_[at];
        draw(at, player_letter, origin);
    }

    /// Letters are read row by row, and before any table.
    void draw_things(Role role) {
        int last_drawn = -1;
        bool drawing = true;
        for (Thing& thing : draft_.things) {
            if (thing.meaning.role != role) {
                continue;
            }
            const int index = thing.at.y * letters_.width() + thing.at.x;
            const Spot origin = origin_of(thing.table);
            drawing = drawing && thing.meaning.letter != 0 && index > last_drawn && has_room(thing.at);
            if (drawing) {
                draw(thing.at, thing.meaning.letter, origin);
                last_drawn = index;
            }
            if (!drawing || thing.table.items.size() > 2) {
                inner_value(draft_.keys, name_of(role), ValueType::list, origin)
                    .items.push_back(std::move(thing.table));
            }
        }
    }

    DataValue finish() {
        letters_.for_each_tile([&](Tile tile) {
            map_.text += letters_[tile];
            map_.text += tile.x + 1 == letters_.width() ? "\n" : "";
        });
        set_key(draft_.keys, "map", std::move(map_));
        return std::move(draft_.keys);
    }

private:
    /// As the level reader judges it, if no other letter is beside it.
    TerrainId ground_under_letter(Tile tile) const {
        const TerrainId floor = terrain_id(rules_, "floor");
        const TerrainId beside = draft_.terrain.value_or(tile + four_sides[0], floor);
        const bool surrounded = std::all_of(four_sides.begin(), four_sides.end(), [&](Tile side) {
            return draft_.terrain.value_or(tile + side, floor) == beside;
        });
        return surrounded && !rules_.terrain[beside].stops_tanks ? beside : floor;
    }

    bool has_room(Tile tile) const {
        const bool alone = std::all_of(four_sides.begin(), four_sides.end(),
                                       [&](Tile side) { return crowd_.value_or(tile + side, 0) == 0; });
        return crowd_[tile] == 1 && ground_under_letter(tile) == draft_.terrain[tile] &&
               (alone || draft_.terrain[tile] == terrain_id(rules_, "floor"));
    }

    void draw(Tile tile, char letter, Spot origin) {
        letters_[tile] = letter;
        map_.items.push_back(tile_value(tile, origin));
    }

    Draft& draft_;
    const Rules& rules_;
    TileMap<char> letters_;
    TileMap<int> crowd_; ///< how many things are on each tile
    DataValue map_;
};

} // namespace

DataValue lettered(Draft draft, const Rules& rules, LevelCheck check, MapFiles& files) {
    Letterer letterer(draft, rules);
    letterer.draw_player(check, files);
    for (const Role role : {Role::enemy, Role::prop, Role::pickup}) {
        letterer.draw_things(role);
    }
    return letterer.finish();
}

} // namespace ib::tiled
