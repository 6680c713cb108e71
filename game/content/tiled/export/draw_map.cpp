#include "content/tiled/export/draw_map.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_writer.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/kinds/mod.hpp"
#include "content/levels/level_keys.hpp"
#include "content/levels/level_map.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/format/read_tileset.hpp"
#include "content/tiled/values.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace ib::tiled {
namespace {

constexpr Gid first_gid = 1;

/// The game's own, with only that world's terrain. Each tile's `image` is the bytes of its picture.
Tileset own_tileset(const std::filesystem::path& file, const std::string& world, MapFiles& files) {
    const FileOffset start = files.open(file, {});
    Tileset tileset = read_tileset(parse_file(files, start, "tileset"));
    const auto world_of = [](const auto& entry) {
        const Property* property = find_named(entry.second.properties, "world");
        return property != nullptr ? property->value : "";
    };
    if (std::ranges::count(tileset.tiles, world, world_of) > 0) {
        std::erase_if(tileset.tiles, [&](const auto& entry) {
            return !world_of(entry).empty() && world_of(entry) != world;
        });
    }
    for (auto& [id, tile] : tileset.tiles) {
        Diagnostics ignored;
        std::optional<std::string> picture = read_file(files.resolve(tile.image, start), ignored);
        if (!picture) {
            throw Refusal(tile.where, "cannot read the picture " + in_quotes(tile.image));
        }
        tile.image = std::move(*picture);
    }
    return tileset;
}

JsonValue embedded(const Tileset& tileset, const std::string& folder,
                   std::map<std::string, std::string>& pictures) {
    JsonValue tiles = JsonValue::array();
    for (const auto& [id, tile] : tileset.tiles) {
        const std::string file = fmt::format("./{}/{}.png", folder, id);
        pictures[file] = tile.image;
        tiles.push_back({{"id", id},
                         {"type", tile.class_name},
                         {"image", file},
                         {"imagewidth", tile.size.x},
                         {"imageheight", tile.size.y}});
    }
    return {{"firstgid", first_gid},
            {"name", tileset.name},
            {"tilewidth", tileset.tile_size.x},
            {"tileheight", tileset.tile_size.y},
            {"tilecount", tiles.size()},
            {"columns", 0},
            {"margin", 0},
            {"spacing", 0},
            {"tiles", tiles}};
}

JsonValue property(std::string_view name, std::string_view type, JsonValue value) {
    return {{"name", name}, {"type", type}, {"value", std::move(value)}};
}

/// `pair` has been checked, as all of the file has.
Tile tile_in(const DataValue& pair) {
    return {static_cast<int>(pair.items[0].number), static_cast<int>(pair.items[1].number)};
}

void flatten(const DataValue& value, const LevelKey& key, const std::string& name, JsonValue& properties) {
    if (key.holds == LevelKey::Holds::tile) {
        const Tile tile = tile_in(value);
        properties.push_back(property(name, "string", fmt::format("[{}, {}]", tile.x, tile.y)));
        return;
    }
    if (value.type == ValueType::text) {
        properties.push_back(property(name, "string", value.text));
    } else if (value.type == ValueType::flag) {
        properties.push_back(property(name, "bool", value.flag));
    } else if (value.type == ValueType::number) {
        properties.push_back(
            property(name, key.holds == LevelKey::Holds::whole ? "int" : "float", value.number));
    } else if (value.items.empty()) {
        properties.push_back(property(name, "string", value.type == ValueType::list ? "[]" : "{}"));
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

/// The table's keys as properties, but for those in `drawn`. It is the reverse of `ObjectTables::fill`:
/// inner tables become dotted names, which every version of Tiled keeps and can edit.
JsonValue flattened(const DataValue& table, const LevelKey& keys,
                    std::initializer_list<std::string_view> drawn) {
    JsonValue properties = JsonValue::array();
    for (const DataValue& item : table.items) {
        if (std::count(drawn.begin(), drawn.end(), item.key) == 0) {
            const LevelKey* key = keys.find(item.key);
            flatten(item, key != nullptr ? *key : keys, item.key, properties);
        }
    }
    return properties;
}

class MapDrawer {
public:
    MapDrawer(const Level& level, const Rules& rules, Tileset tileset, const Portraitist& portray)
        : level_(level), rules_(rules), portray_(portray), classes_(rules), tileset_(std::move(tileset)),
          source_(level.source.name, level.source.bytes, ignored_), file_(parse_toml(source_).value()) {}

    DrawnMap draw(const std::string& picture_folder) {
        JsonValue properties = flattened(file_, level_keys(),
                                         {"map", "interests", "objective", "player", "enemy", "ally", "prop",
                                          "pickup", "gate", "switch", "wave", "trigger", "landmark"});
        draw_terrain();
        draw_landmarks();
        add_object_layer("Things");
        draw_objective(properties);
        draw_gates();
        for (const Tile tile : level_.interests) {
            put("interest", tile);
        }
        draw_placements(Role::prop, level_.props);
        draw_placements(Role::pickup, level_.pickups);
        add_object_layer("Tanks");
        const DataValue* stats = file_.find("player");
        put("player", level_.start, level_.player.size(),
            stats != nullptr ? flattened(*stats, *level_keys().find("player"), {}) : JsonValue());
        draw_enemies();
        for (const DataValue* table = file_.list("ally").data(); const EnemyPlacement& ally : level_.allies) {
            draw_enemy(ally, table++);
        }
        draw_waves();
        draw_triggers();
        DrawnMap drawn;
        drawn.map = {{"type", "map"},
                     {"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", level_.terrain.width()},
                     {"height", level_.terrain.height()},
                     {"tilewidth", tile_pixels},
                     {"tileheight", tile_pixels},
                     {"infinite", false},
                     {"nextlayerid", layers_.size() + 1},
                     {"nextobjectid", last_id_ + 1},
                     {"properties", properties},
                     {"tilesets", JsonValue::array({embedded(tileset_, picture_folder, drawn.pictures)})},
                     {"layers", std::move(layers_)}};
        return drawn;
    }

private:
    /// 0 if there is no tile of that class.
    Gid gid_of(std::string_view class_name) const {
        const auto found = std::ranges::find(tileset_.tiles, class_name, [](const auto& entry) {
            return std::string_view(entry.second.class_name);
        });
        return found != tileset_.tiles.end() ? first_gid + found->first : 0;
    }

    /// Takes the place of any tile of that class.
    void set_tile(const std::string& class_name, std::string picture, int size) {
        const Gid known = gid_of(class_name);
        const Gid next = tileset_.tiles.empty() ? 0 : tileset_.tiles.rbegin()->first + 1;
        const double side = size * tile_pixels;
        tileset_.tiles[known != 0 ? known - first_gid : next] = {
            .class_name = class_name, .image = std::move(picture), .size = {side, side}};
    }

    /// Terrain that has no tile is given one, with the picture of its surface.
    Gid terrain_gid(const TerrainKind& kind) {
        if (gid_of(kind.name) == 0) {
            const Gid model = gid_of(name_of(kind.surface));
            set_tile(kind.name, model != 0 ? tileset_.tiles[model - first_gid].image : "", 1);
        }
        return gid_of(kind.name);
    }

    /// A thing that has no tile is given one, as is any that a mod may have repainted.
    Gid thing_gid(const std::string& class_name) {
        if (portray_ && portrayed_.insert(class_name).second &&
            (gid_of(class_name) == 0 || has_mod(rules_.sources))) {
            const Meaning& thing = *classes_.find(class_name);
            if (std::string picture = portray_(thing); !picture.empty()) {
                set_tile(class_name, std::move(picture), thing.size);
            }
        }
        return gid_of(class_name);
    }

    /// As it was typed: the level's own has the gates laid over it.
    void draw_terrain() {
        DataTable table(file_, source_);
        const LevelMap typed(table, rules_);
        Level drawn;
        typed.fill_in(drawn);
        typed.for_each_enemy([&](const TankKind& /*kind*/, Tile /*tile*/) { ++lettered_enemies_; });

        std::vector<Gid> gids;
        gids.reserve(rules_.terrain.size());
        for (const TerrainKind& kind : rules_.terrain) {
            gids.push_back(terrain_gid(kind));
        }
        std::string csv;
        drawn.terrain.for_each_tile([&](Tile tile) {
            csv += fmt::format("{}{}{}", csv.empty() ? "" : ",", tile.x == 0 ? "\n" : "",
                               gids[drawn.terrain[tile]]);
        });
        add_layer("Terrain", JsonValue::array(),
                  {{"type", "tilelayer"},
                   {"width", typed.width()},
                   {"height", typed.height()},
                   {"data", csv + '\n'}});
    }

    void draw_landmarks() {
        const auto tables = file_.list("landmark");
        if (!tables.empty()) {
            add_object_layer("Landmarks");
        }
        for (std::size_t index = 0; index < tables.size(); ++index) {
            const Landmark& landmark = level_.dressing.landmarks[index];
            JsonValue& object =
                add_object("landmark", 0, corner_of(landmark.at), landmark.to - landmark.at + Tile{1, 1});
            object["name"] = landmark.kind;
            object["properties"] = flattened(tables[index], *level_keys().find("landmark"), {"at", "to"});
        }
    }

    void draw_objective(JsonValue& map_properties) {
        for (const DataValue& table : file_.list("objective")) {
            for (JsonValue& key : flattened(table, *level_keys().find("objective"), {"at"})) {
                key["name"] = "objective." + key["name"].get<std::string>();
                map_properties.push_back(std::move(key));
            }
            if (site_of(level_.objective.goal) == Site::base) {
                put("base", level_.objective.at, rules_.base.size());
            } else if (table.find("at") != nullptr) {
                put("exit", level_.objective.at);
            }
        }
    }

    JsonValue properties_of(Tag tag) const {
        return tag == Tag::none
                   ? JsonValue()
                   : JsonValue::array({property("tag", "string", level_.names.tags[index_of(tag)])});
    }

    /// Each is the rectangle that sets it off, or else a point above the map. Its `when` and `do` stay as
    /// they are typed, since they nest too deeply for dotted names.
    void draw_triggers() {
        const auto tables = file_.list("trigger");
        if (!tables.empty()) {
            add_object_layer("Triggers");
        }
        Tile spare{0, -1};
        for (const DataValue& table : tables) {
            DataValue when = table.find("when") != nullptr ? *table.find("when") : DataValue{};
            JsonValue properties = flattened(table, *level_keys().find("trigger"), {"name", "when", "do"});
            std::optional<TileBlock> area;
            if (const DataValue* corners = when.find("enter")) {
                area = tiles_between(tile_in(corners->items.front()), tile_in(corners->items.back()));
                when.items.erase(when.items.begin() + (corners - when.items.data()));
            }
            if (!when.items.empty()) {
                properties.push_back(property("when", "string", spelt_inline(when)));
            }
            std::string actions;
            for (const DataValue& action : table.list("do")) {
                actions += "    " + spelt_inline(action) + ",\n";
            }
            properties.push_back(property("do", "string", "[\n" + actions + ']'));
            JsonValue& object =
                area ? add_object("trigger", 0, corner_of(area->first), area->last - area->first + Tile{1, 1})
                     : add_object("trigger", 0, centre_of(std::exchange(spare, spare + Tile{2, 0})), {});
            object["name"] = table.find("name") != nullptr ? table.find("name")->text : "";
            object["properties"] = std::move(properties);
        }
    }

    void draw_gates() {
        for (const LoneSwitch& plate : level_.switches) {
            put("switch", plate.at, 1, properties_of(plate.tag));
        }
        for (const Gate& gate : level_.gates) {
            JsonValue& object = add_object("gate", 0, corner_of(gate.from), gate.to - gate.from + Tile{1, 1});
            if (gate.name) {
                object["properties"].push_back(
                    property("name", "string", level_.names.cues[index_of(*gate.name)]));
            }
            const JsonValue link = JsonValue::array({property("gate", "object", last_id_)});
            for (const Tile tile : gate.switches) {
                put("switch", tile, 1, link);
            }
        }
    }

    void draw_placements(Role role, const std::vector<Placement>& placements) {
        const int first_id = last_id_ + 1;
        for (const Placement& placement : placements) {
            JsonValue properties = properties_of(placement.tag);
            if (const std::optional<Tile> link = placement.link) {
                const auto next = std::ranges::find(placements, *link, &Placement::at);
                properties.push_back(
                    next != placements.end()
                        ? property("link", "object", first_id + (next - placements.begin()))
                        : property("link", "string", fmt::format("[{}, {}]", link->x, link->y)));
            }
            put(classes_.class_for(role, placement.kind), placement.at, 1, properties);
        }
    }

    /// Pairs each enemy with its table, as the level reader does: a table describes the letter of
    /// its kind on its tile, or else stands for the next enemy after the letters.
    void draw_enemies() {
        std::map<std::pair<Tile, std::string>, std::size_t> undescribed;
        for (std::size_t index = 0; index < lettered_enemies_; ++index) {
            const EnemyPlacement& enemy = level_.enemies[index];
            undescribed[{enemy.at, enemy.kind->name}] = index;
        }
        std::vector<const DataValue*> tables(lettered_enemies_);
        for (const DataValue& table : file_.list("enemy")) {
            const Tile at = tile_in(*table.find("at"));
            const std::string kind = lower_case(trimmed(table.find("kind")->text));
            if (const auto letter = undescribed.extract({at, kind})) {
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
        const auto tables = file_.list("wave");
        for (std::size_t index = 0; index < tables.size(); ++index) {
            add_object_layer(fmt::format("Wave {}", index + 1),
                             flattened(tables[index], *level_keys().find("wave"), {"enemies", "pickups"}));
            const DataValue* table = tables[index].list("enemies").data();
            for (const EnemyPlacement& enemy : level_.waves[index].enemies) {
                draw_enemy(enemy, table++);
            }
            draw_placements(Role::pickup, level_.waves[index].pickups);
        }
    }

    void draw_enemy(const EnemyPlacement& enemy, const DataValue* table) {
        JsonValue properties;
        if (table != nullptr) {
            properties = flattened(*table, *level_keys().find("enemy"), {"kind", "at", "patrol"});
        }
        if (!enemy.patrol.empty()) {
            JsonValue& points = add_object("route", 0, centre_of(enemy.patrol.front()), {})["polyline"];
            for (const Tile tile : enemy.patrol) {
                const Tile step = tile - enemy.patrol.front();
                points.push_back({{"x", step.x * tile_pixels}, {"y", step.y * tile_pixels}});
            }
            properties.push_back(property("patrol", "object", last_id_));
        }
        const Role role = enemy.team == Team::enemy ? Role::enemy : Role::ally;
        put(classes_.class_for(role, enemy.kind->name), enemy.at, enemy.kind->size(), properties);
    }

    /// As a picture if there is one, and otherwise as a square.
    void put(const std::string& class_name, Tile at, int size = 1, const JsonValue& properties = {}) {
        const Gid gid = thing_gid(class_name);
        JsonValue& object =
            add_object(class_name, gid, corner_of(at + Tile{0, gid != 0 ? size : 0}), {size, size});
        if (!properties.empty()) {
            object["properties"] = properties;
        }
    }

    /// To the last layer. `at` and `size` are in tiles, and `gid` is 0 for no picture.
    JsonValue& add_object(const std::string& class_name, Gid gid, Vec2 at, Tile size) {
        JsonValue object{{"id", ++last_id_}, {"name", ""}, {"type", class_name}};
        if (gid != 0) {
            object["gid"] = gid;
        }
        object.update({{"x", at.x * tile_pixels},
                       {"y", at.y * tile_pixels},
                       {"width", size.x * tile_pixels},
                       {"height", size.y * tile_pixels},
                       {"rotation", 0},
                       {"visible", true}});
        return layers_.back()["objects"].emplace_back(std::move(object));
    }

    void add_object_layer(const std::string& name, const JsonValue& properties = JsonValue::array()) {
        add_layer(name, properties,
                  {{"type", "objectgroup"}, {"draworder", "topdown"}, {"objects", JsonValue::array()}});
    }

    void add_layer(const std::string& name, const JsonValue& properties, const JsonValue& contents) {
        layers_.push_back({{"id", layers_.size() + 1},
                           {"name", name},
                           {"x", 0},
                           {"y", 0},
                           {"opacity", 1},
                           {"visible", true},
                           {"properties", properties}});
        layers_.back().update(contents);
    }

    const Level& level_;
    const Rules& rules_;
    const Portraitist& portray_;
    std::set<std::string> portrayed_;
    Classes classes_;
    Tileset tileset_;
    Diagnostics ignored_;
    Source source_;
    DataValue file_;
    JsonValue layers_;
    std::size_t lettered_enemies_ = 0;
    int last_id_ = 0;
};

} // namespace

DrawnMap draw_map(const Level& level, const Rules& rules, const std::filesystem::path& tileset_file,
                  const std::string& picture_folder, const Portraitist& portray, MapFiles& files) {
    return MapDrawer(level, rules, own_tileset(tileset_file, level.world, files), portray)
        .draw(picture_folder);
}

} // namespace ib::tiled
