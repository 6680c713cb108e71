#include "content/tiled/import/level_text.hpp"

#include "base/core/text.hpp"
#include "content/levels/level_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace ib::tiled {
namespace {

constexpr std::array<Tile, 4> four_sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

class MapWriter {
public:
    MapWriter(ImportedLevel& imported, const Rules& rules)
        : imported_(imported), rules_(rules), letters_(imported.terrain.width(), imported.terrain.height()),
          crowd_(letters_.width(), letters_.height()),
          map_(made_at(origin_of(imported.keys), ValueType::text)) {
        letters_.for_each_tile(
            [&](Tile tile) { letters_[tile] = rules.terrain[imported.terrain[tile]].letter; });
        terrain_letters_ = letters_;
        for (const Thing& thing : imported.things) {
            ++crowd_[thing.at];
        }
    }

    /// With no player, which is an error already, one is made up so that the other keys are still checked.
    void draw_player(LevelCheck check, MapFiles& files) {
        const Tile at = imported_.player ? imported_.player->at : Tile{};
        const FileOffset origin = origin_of(imported_.player ? imported_.player->table : imported_.keys);
        const TerrainKind& painted = rules_.terrain[imported_.terrain[at]];
        if (imported_.player && painted.stops_tanks) {
            files.report(check == LevelCheck::winnable ? Severity::error : Severity::warning, origin,
                         fmt::format("the player is inside {}; move it to open ground", painted.name));
        } else if (imported_.player && ground_under_letter(at) != imported_.terrain[at]) {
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
        for (Thing& thing : imported_.things) {
            if (thing.meaning.role != role) {
                continue;
            }
            const int index = thing.at.y * letters_.width() + thing.at.x;
            const FileOffset origin = origin_of(thing.table);
            drawing = drawing && thing.meaning.letter != 0 && index > last_drawn && has_room(thing.at);
            if (drawing) {
                draw(thing.at, thing.meaning.letter, origin);
                last_drawn = index;
            }
            if (!drawing || thing.table.items.size() > 2) {
                inner_value(imported_.keys, name_of(role), ValueType::list, origin)
                    .items.push_back(std::move(thing.table));
            }
        }
    }

    DataValue finish() {
        letters_.for_each_tile([&](Tile tile) {
            map_.text += letters_[tile];
            map_.text += tile.x + 1 == letters_.width() ? "\n" : "";
        });
        set_key(imported_.keys, "map", std::move(map_));
        return std::move(imported_.keys);
    }

private:
    /// If no other letter is beside it.
    TerrainId ground_under_letter(Tile tile) const { return ground_amid(terrain_letters_, tile, rules_); }

    bool has_room(Tile tile) const {
        const bool alone =
            std::ranges::all_of(four_sides, [&](Tile side) { return crowd_.value_or(tile + side, 0) == 0; });
        return crowd_[tile] == 1 && ground_under_letter(tile) == imported_.terrain[tile] &&
               (alone || imported_.terrain[tile] == terrain_id(rules_, "floor"));
    }

    void draw(Tile tile, char letter, FileOffset origin) {
        letters_[tile] = letter;
        map_.items.push_back(tile_value(tile, origin));
    }

    ImportedLevel& imported_;
    const Rules& rules_;
    TileMap<char> letters_;
    TileMap<char> terrain_letters_; ///< the same before any thing is drawn
    TileMap<int> crowd_;            ///< how many things are on each tile
    DataValue map_;
};

/// The whole of a level file. The items of its `map` are the letters of things, each as the tile
/// that it is on. A thing is a letter only where that changes neither the ground under it nor the
/// order of things, on which a battle depends; the rest are tables.
DataValue with_map_drawn(ImportedLevel imported, const Rules& rules, LevelCheck check, MapFiles& files) {
    MapWriter writer(imported, rules);
    writer.draw_player(check, files);
    for (const Role role : {Role::enemy, Role::ally, Role::prop, Role::pickup}) {
        writer.draw_things(role);
    }
    return writer.finish();
}

/// Tiled sorts properties by name; a level reads better with `kind` first and `medals` last.
std::vector<const DataValue*> in_reading_order(const DataValue& table, const LevelKey& keys) {
    std::vector<const DataValue*> items(table.items.size());
    std::iota(items.begin(), items.end(), table.items.data());
    std::ranges::sort(items, {}, [&](const DataValue* item) {
        return std::pair(std::ranges::find(keys.keys, item->key, &LevelKey::name), item);
    });
    return items;
}

bool is_list_of_tables(const DataValue& value) {
    return value.type == ValueType::list && !value.items.empty() &&
           std::ranges::all_of(value.items,
                               [](const DataValue& item) { return item.type == ValueType::table; });
}

} // namespace

LevelText::LevelText(ImportedLevel imported, const Rules& rules, LevelCheck check, MapFiles& files) {
    const DataValue level = with_map_drawn(std::move(imported), rules, check, files);
    mark(level);
    const auto items = in_reading_order(level, level_keys());
    for (const DataValue* item : items) {
        if (item->key == "map") {
            write_map(*item);
        } else if (item->type != ValueType::table && !is_list_of_tables(*item)) {
            write_key(*item, level_keys());
            write("\n");
        }
    }
    for (const DataValue* item : items) {
        const LevelKey& keys = *level_keys().find(item->key);
        if (item->type == ValueType::table) {
            write_heading('[' + item->key + ']', *item, keys);
        } else if (is_list_of_tables(*item)) {
            for (const DataValue& table : item->items) {
                write_heading("[[" + item->key + "]]", table, keys);
            }
        }
    }
}

FileOffset LevelText::origin_at(Place place) const {
    return std::prev(origins_.upper_bound(std::max(place, Place{})))->second;
}

void LevelText::write(std::string_view text) {
    toml_ += text;
    const std::size_t last_end = text.rfind('\n');
    if (last_end != std::string_view::npos) {
        end_ = {end_.line + static_cast<int>(std::count(text.begin(), text.end(), '\n')), 1};
        text.remove_prefix(last_end + 1);
    }
    end_.column += count_characters(text);
}

void LevelText::write_map(const DataValue& map) {
    mark(map);
    write("map = ");
    // A mod may draw its terrain with the very quote that would end the map.
    if (map.text.find("'''") != std::string::npos) {
        write(string_literal(map.text) + '\n');
        return;
    }
    write("'''\n");
    for (const DataValue& letter : map.items) {
        const Place place{end_.line + static_cast<int>(letter.items[1].number),
                          1 + static_cast<int>(letter.items[0].number)};
        origins_[place] = origin_of(letter);
        origins_.try_emplace({place.line, place.column + 1}, origin_of(map));
    }
    write(map.text + "'''\n");
}

void LevelText::write_heading(std::string_view heading, const DataValue& table, const LevelKey& keys) {
    write("\n");
    mark(table);
    write(fmt::format("{}\n", heading));
    for (const DataValue* item : in_reading_order(table, keys)) {
        write_key(*item, keys);
        write("\n");
    }
}

void LevelText::write_key(const DataValue& item, const LevelKey& keys) {
    const LevelKey* key = keys.find(item.key);
    mark(item);
    write((key != nullptr ? item.key : string_literal(item.key)) + " = ");
    write_value(item, key != nullptr ? *key : keys);
}

void LevelText::write_value(const DataValue& value, const LevelKey& keys) {
    mark(value);
    std::string_view gap;
    if (value.type == ValueType::table) {
        write("{ ");
        for (const DataValue* item : in_reading_order(value, keys)) {
            write(std::exchange(gap, ", "));
            write_key(*item, keys);
        }
        write(value.items.empty() ? "}" : " }");
    } else if (value.type == ValueType::list) {
        const bool tall = value.items.size() > 1 && is_list_of_tables(value);
        write(tall ? "[\n    " : "[");
        for (const DataValue& item : value.items) {
            write(std::exchange(gap, tall ? ",\n    " : ", "));
            write_value(item, keys);
        }
        write(tall ? ",\n]" : "]");
    } else if (value.type == ValueType::number) {
        write(fmt::format("{}", value.number));
    } else if (value.type == ValueType::flag) {
        write(value.flag ? "true" : "false");
    } else {
        write(string_literal(value.text));
    }
}

} // namespace ib::tiled
