#include "content/tiled/export/draw_map.hpp"

#include "base/core/text.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/levels/level_keys.hpp"
#include "content/levels/level_map.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/format/read_tileset.hpp"
#include "content/tiled/values.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ib::tiled {
namespace {

/// The game's own tileset, as a map that is being written carries it.
class OwnTileset {
public:
    OwnTileset(const std::filesystem::path& tileset_file, const std::filesystem::path& map_folder,
               std::string world, MapFiles& files);

    /// 0 if there is no tile of that class.
    Gid find(std::string_view class_name) const;
    /// Terrain that has no tile is given one, with the picture of `looks_like`.
    Gid terrain(const std::string& name, std::string_view looks_like);

    const Tileset& tileset() const { return tileset_; }

    static constexpr Gid first_gid = 1;
    static constexpr double tile_pixels = 64;

private:
    Tileset tileset_;
    std::string world_;
};

OwnTileset::OwnTileset(const std::filesystem::path& tileset_file, const std::filesystem::path& map_folder,
                       std::string world, MapFiles& files)
    : world_(std::move(world)) {
    const FileOffset start = files.open(tileset_file, {});
    tileset_ = read_tileset(parse_file(files, start, "tileset"));
    // Tiled follows ".." by the names in a path, not by where its links lead.
    const auto plain = [](const auto& path) { return std::filesystem::absolute(path).lexically_normal(); };
    for (auto& [id, tile] : tileset_.tiles) {
        tile.image = plain(files.resolve(tile.image, start))
                         .lexically_proximate(plain(map_folder / ""))
                         .generic_string();
    }
}

Gid OwnTileset::find(std::string_view class_name) const {
    Gid found = 0;
    for (const auto& [id, tile] : tileset_.tiles) {
        const Property* world = find_named(tile.properties, "world");
        if (tile.class_name == class_name && (found == 0 || (world != nullptr && world->value == world_))) {
            found = first_gid + id;
        }
    }
    return found;
}

Gid OwnTileset::terrain(const std::string& name, std::string_view looks_like) {
    if (const Gid gid = find(name); gid != 0) {
        return gid;
    }
    const Gid model = find(looks_like);
    const Gid id = tileset_.tiles.empty() ? 0 : tileset_.tiles.rbegin()->first + 1;
    tileset_.tiles[id] = {.class_name = name,
                          .image = model != 0 ? tileset_.tiles[model - first_gid].image : "",
                          .size = {tile_pixels, tile_pixels}};
    return first_gid + id;
}

void flatten(const DataValue& value, const LevelKey& key, const std::string& name, Properties& properties) {
    if (value.type == ValueType::text) {
        properties.push_back({name, "string", value.text});
    } else if (value.type == ValueType::flag) {
        properties.push_back({name, "bool", value.flag ? "true" : "false"});
    } else if (value.type == ValueType::number) {
        properties.push_back(
            {name, key.holds == LevelKey::Holds::whole ? "int" : "float", fmt::format("{}", value.number)});
    } else if (value.items.empty()) {
        properties.push_back({name, "string", value.type == ValueType::list ? "[]" : "{}"});
    }
    int number = 0;
    for (const DataValue& item : value.items) {
        if (value.type == ValueType::list) {
            flatten(item, key, fmt::format("{}.{}", name, ++number), properties);
        } else {
            const LevelKey* inner = key.find(item.key);
            flatten(item, inner != nullptr ? *inner : key, name + '.' + item.key, properties);
        }
    }
}

/// The table's keys as properties, but for those in `drawn`. It is the reverse of `apply_property`:
/// inner tables become dotted names, which every version of Tiled keeps and can edit.
Properties flattened(const DataValue& table, const LevelKey& keys,
                     std::initializer_list<std::string_view> drawn) {
    Properties properties;
    for (const DataValue& item : table.items) {
        if (std::count(drawn.begin(), drawn.end(), item.key) == 0) {
            const LevelKey* key = keys.find(item.key);
            flatten(item, key != nullptr ? *key : keys, item.key, properties);
        }
    }
    return properties;
}

/// The tables under a key that takes a list of them. A lone table stands for a list of one.
std::span<const DataValue> tables_in(const DataValue& table, std::string_view key) {
    const DataValue* given = find_key(table, key);
    if (given == nullptr) {
        return {};
    }
    return given->type == ValueType::list ? std::span(given->items) : std::span(given, 1);
}

Point pixels(Vec2 tiles) {
    return {tiles.x * OwnTileset::tile_pixels, tiles.y * OwnTileset::tile_pixels};
}

/// `pair` has been checked, as all of the file has.
Tile tile_in(const DataValue& pair) {
    return {static_cast<int>(pair.items[0].number), static_cast<int>(pair.items[1].number)};
}

Property link_to(std::string name, int id) {
    return {std::move(name), "object", std::to_string(id)};
}

class MapDrawer {
public:
    MapDrawer(const Level& level, const Rules& rules, OwnTileset own_tiles)
        : level_(level), rules_(rules), classes_(rules), own_tiles_(std::move(own_tiles)),
          source_(level.source.name, level.source.bytes, ignored_), file_(parse_toml(source_).value()) {}

    Map draw() {
        map_ = {
            .width = level_.terrain.width(), .height = level_.terrain.height(), .tile_size = pixels({1, 1})};
        map_.properties =
            flattened(file_, level_keys(),
                      {"map", "interests", "objective", "player", "enemy", "prop", "pickup", "gate", "wave"});
        draw_terrain();
        map_.layers.push_back({.name = "Things"});
        draw_marks();
        draw_placements(Role::prop, level_.props);
        draw_placements(Role::pickup, level_.pickups);
        map_.layers.push_back({.name = "Tanks"});
        Object& player = put("player", level_.start, level_.player.size());
        for (const DataValue& table : tables_in(file_, "player")) {
            player.properties = flattened(table, *level_keys().find("player"), {});
        }
        draw_enemies();
        draw_waves();
        map_.tilesets[OwnTileset::first_gid] = std::make_shared<const Tileset>(own_tiles_.tileset());
        return std::move(map_);
    }

private:
    /// As it was typed: the level's own has the gates laid over it.
    void draw_terrain() {
        DataTable table(file_, source_);
        const LevelMap typed(table, rules_);
        Level drawn;
        typed.furnish(drawn);
        typed.for_each_enemy([&](const TankKind& /*kind*/, Tile /*tile*/) { ++lettered_enemies_; });
        std::vector<Gid> gid_of;
        gid_of.reserve(rules_.terrain.size());
        for (const TerrainKind& kind : rules_.terrain) {
            gid_of.push_back(own_tiles_.terrain(kind.name, name_of(kind.surface)));
        }
        TileMap<Gid> gids(map_.width, map_.height);
        gids.for_each_tile([&](Tile tile) { gids[tile] = gid_of[drawn.terrain[tile]]; });
        map_.layers.push_back({.name = "Terrain", .patches = {{{}, std::move(gids)}}});
    }

    void draw_marks() {
        for (const DataValue& table : tables_in(file_, "objective")) {
            for (Property& property : flattened(table, *level_keys().find("objective"), {"at"})) {
                property.name = "objective." + property.name;
                map_.properties.push_back(std::move(property));
            }
            if (site_of(level_.objective.goal) == Site::base) {
                put("base", level_.objective.at, rules_.base.size());
            } else if (find_key(table, "at") != nullptr) {
                put("exit", level_.objective.at);
            }
        }
        for (const Gate& gate : level_.gates) {
            const int id = add({.class_name = "gate",
                                .position = pixels(corner_of(gate.from)),
                                .size = pixels(corner_of(gate.to - gate.from + Tile{1, 1}))})
                               .id;
            for (const Tile tile : gate.switches) {
                put("switch", tile).properties = {link_to("gate", id)};
            }
        }
        for (const Tile tile : level_.interests) {
            put("interest", tile);
        }
    }

    void draw_placements(Role role, const std::vector<Placement>& placements) {
        for (const Placement& placement : placements) {
            put(classes_.class_for(role, placement.kind), placement.at);
        }
    }

    /// Pairs each enemy with its table, as the level reader does: a table describes the letter of
    /// its kind on its tile, or else stands for the next enemy after the letters.
    void draw_enemies() {
        std::map<std::tuple<int, int, std::string>, std::size_t> undescribed;
        for (std::size_t index = 0; index < lettered_enemies_; ++index) {
            const EnemyPlacement& enemy = level_.enemies[index];
            undescribed[{enemy.at.x, enemy.at.y, enemy.kind->name}] = index;
        }
        std::vector<const DataValue*> tables(lettered_enemies_);
        for (const DataValue& table : tables_in(file_, "enemy")) {
            const Tile at = tile_in(*find_key(table, "at"));
            const std::string kind = lower_case(trimmed(find_key(table, "kind")->text));
            if (const auto letter = undescribed.extract({at.x, at.y, kind})) {
                tables[letter.mapped()] = &table;
            } else {
                tables.push_back(&table);
            }
        }
        for (std::size_t index = 0; index < tables.size(); ++index) {
            draw_enemy(level_.enemies[index], tables[index]);
        }
    }

    void draw_waves() {
        const auto tables = tables_in(file_, "wave");
        for (std::size_t index = 0; index < tables.size(); ++index) {
            map_.layers.push_back(
                {.name = fmt::format("Wave {}", index + 1),
                 .properties = flattened(tables[index], *level_keys().find("wave"), {"enemies", "pickups"})});
            const DataValue* table = tables_in(tables[index], "enemies").data();
            for (const EnemyPlacement& enemy : level_.waves[index].enemies) {
                draw_enemy(enemy, table++);
            }
            draw_placements(Role::pickup, level_.waves[index].pickups);
        }
    }

    void draw_enemy(const EnemyPlacement& enemy, const DataValue* table) {
        Properties properties;
        if (table != nullptr) {
            properties = flattened(*table, *level_keys().find("enemy"), {"kind", "at", "patrol"});
        }
        if (!enemy.patrol.empty()) {
            Object& line = add({.class_name = "route",
                                .shape = Object::Shape::polyline,
                                .position = pixels(centre_of(enemy.patrol.front()))});
            for (const Tile tile : enemy.patrol) {
                line.points.push_back(pixels(corner_of(tile - enemy.patrol.front())));
            }
            properties.push_back(link_to("patrol", line.id));
        }
        put(classes_.class_for(Role::enemy, enemy.kind->name), enemy.at, enemy.kind->size()).properties =
            std::move(properties);
    }

    /// As a picture if there is one, and otherwise as a square.
    Object& put(const std::string& class_name, Tile at, int size = 1) {
        const Gid gid = own_tiles_.find(class_name);
        return add({.class_name = class_name,
                    .gid = gid,
                    .position = pixels(corner_of(at + Tile{0, gid != 0 ? size : 0})),
                    .size = pixels(corner_of({size, size}))});
    }

    Object& add(Object object) {
        object.id = ++last_id_;
        return map_.layers.back().objects.emplace_back(std::move(object));
    }

    const Level& level_;
    const Rules& rules_;
    Classes classes_;
    OwnTileset own_tiles_;
    Diagnostics ignored_;
    Source source_;
    DataValue file_;
    Map map_;
    std::size_t lettered_enemies_ = 0;
    int last_id_ = 0;
};

} // namespace

Map draw_map(const Level& level, const Rules& rules, const std::filesystem::path& tileset_file,
             const std::filesystem::path& map_folder, MapFiles& files) {
    return MapDrawer(level, rules, OwnTileset(tileset_file, map_folder, level.world, files)).draw();
}

} // namespace ib::tiled
