#include "content/tiled/export/draw_map.hpp"

#include "base/core/text.hpp"
#include "content/formats/parse_toml.hpp"
#include "content/levels/level_map.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/export/flatten.hpp"
#include "content/tiled/values.hpp"

#include <fmt/core.h>

namespace ib::tiled {
namespace {

Point pixels(Vec2 tiles) {
    return {tiles.x * Palette::tile_pixels, tiles.y * Palette::tile_pixels};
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
    MapDrawer(const Level& level, const Rules& rules, Palette palette)
        : level_(level), rules_(rules), classes_(rules), palette_(std::move(palette)),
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
        map_.tilesets[Palette::first_gid] = std::make_shared<const Tileset>(palette_.tileset());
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
            gid_of.push_back(palette_.terrain(kind.name, name_of(kind.surface)));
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
        const Gid gid = palette_.find(class_name);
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
    Palette palette_;
    Diagnostics ignored_;
    Source source_;
    DataValue file_;
    Map map_;
    std::size_t lettered_enemies_ = 0;
    int last_id_ = 0;
};

} // namespace

Map draw_map(const Level& level, const Rules& rules, Palette palette) {
    return MapDrawer(level, rules, std::move(palette)).draw();
}

} // namespace ib::tiled
