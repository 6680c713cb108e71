#include "content/tiled/export/draw_map.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_writer.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/levels/level_keys.hpp"
#include "content/levels/level_map.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/export/flatten.hpp"
#include "content/tiled/export/map_tileset.hpp"
#include "content/tiled/values.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ib::tiled {
namespace {

class MapDrawer {
public:
    MapDrawer(const Level& level, const Rules& rules, MapTileset tileset)
        : level_(level), rules_(rules), classes_(rules), tileset_(std::move(tileset)),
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
                     {"tilesets", JsonValue::array({tileset_.embedded(picture_folder, drawn.pictures)})},
                     {"layers", std::move(layers_)}};
        return drawn;
    }

private:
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
            gids.push_back(tileset_.terrain_gid(kind));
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
        const Gid gid = tileset_.thing_gid(class_name);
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
    Classes classes_;
    MapTileset tileset_;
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
    return MapDrawer(level, rules, MapTileset(tileset_file, level.world, rules, portray, files))
        .draw(picture_folder);
}

} // namespace ib::tiled
