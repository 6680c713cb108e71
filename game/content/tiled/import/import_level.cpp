#include "content/tiled/import/import_level.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/levels/level.hpp"
#include "content/tiled/format/element.hpp"
#include "content/tiled/format/read_map.hpp"
#include "content/tiled/format/read_tileset.hpp"
#include "content/tiled/import/grid.hpp"
#include "content/tiled/import/object_tables.hpp"

#include <fmt/format.h>

namespace ib::tiled {
namespace {

/// What the tile layers show.
struct Ground {
    TileMap<TerrainId> terrain;
    /// Tanks and other things that were painted as tiles, as the objects that they stand for.
    std::vector<Object> things;
};

constexpr std::size_t heaviest_things = 16 * megabyte;

class GroundReader {
public:
    GroundReader(const Map& map, const Grid& grid, const Rules& rules, const Classes& classes,
                 MapFiles& files)
        : map_(map), grid_(grid), rules_(rules), classes_(classes), files_(files),
          ground_{{grid.width(), grid.height(), terrain_id(rules, "floor")}} {}

    Ground read() {
        for (const Layer& layer : map_.layers) {
            std::map<const TileKind*, Paint> paints;
            for (const Patch& patch : layer.patches) {
                patch.gids.for_each_tile([&](Tile tile) {
                    if (patch.gids[tile] == 0) {
                        return;
                    }
                    const TileKind* kind = find_tile(map_.tilesets, patch.gids[tile], layer.where).kind;
                    const auto [entry, fresh] = paints.try_emplace(kind);
                    if (fresh) {
                        entry->second = paint_of(kind, layer);
                    }
                    lay(entry->second, layer, patch.origin + tile);
                });
            }
        }
        return std::move(ground_);
    }

private:
    /// With neither, the tile is only decoration.
    struct Paint {
        std::optional<TerrainId> terrain;
        const TileKind* thing = nullptr;
    };

    std::optional<TerrainId> terrain_named(std::string_view name) const {
        const TerrainKind* kind = find_named(rules_.terrain, name);
        return kind != nullptr && kind->letter != 0 ? std::optional(terrain_id(rules_, name)) : std::nullopt;
    }

    Paint paint_of(const TileKind* kind, const Layer& layer) {
        const std::string_view name = kind != nullptr ? std::string_view(kind->class_name) : "";
        if (const auto terrain = terrain_named(name)) {
            return {terrain};
        }
        if (classes_.find(name) != nullptr) {
            return {.thing = kind};
        }
        auto terrain = terrain_named(lower_case(trimmed(layer.name)));
        terrain = terrain ? terrain : terrain_named(layer.class_name);
        if (name.empty() && !terrain) {
            files_.warning(layer.where, "tiles with no class in the layer " + in_quotes(layer.name) +
                                            " are left out; to use them, name the layer after a terrain, "
                                            "such as 'steel'");
        } else if (!name.empty() && !terrain && unknown_.insert(kind).second && !files_.hopeless()) {
            files_.error(kind->where,
                         "unknown terrain " + in_quotes(name) + suggestion(name, names_in(rules_.terrain)));
        } else if (!name.empty() && terrain) {
            files_.warning(kind->where, fmt::format("the class {} is no terrain, so this tile counts as its "
                                                    "layer's, '{}'",
                                                    in_quotes(name), rules_.terrain[*terrain].name));
        }
        return {terrain};
    }

    void lay(const Paint& paint, const Layer& layer, Tile in_layer) {
        const Tile tile = grid_.origin_of(layer) + in_layer;
        if (paint.thing != nullptr) {
            add_thing(*paint.thing, layer, in_layer);
        } else if (paint.terrain && grid_.contains(tile)) {
            ground_.terrain[tile] = *paint.terrain;
        } else if (paint.terrain && std::exchange(overhanging_, &layer) != &layer) {
            files_.warning(layer.where, "part of the layer " + in_quotes(layer.name) +
                                            " lies outside the map, and is left out");
        }
    }

    /// As Tiled draws it: from the bottom left of its cell.
    void add_thing(const TileKind& kind, const Layer& layer, Tile in_layer) {
        const Point cell = map_.tile_size;
        const double size = classes_.find(kind.class_name)->size;
        weight_ += weight_of(ground_.things.emplace_back(
            Object{.class_name = kind.class_name,
                   .position = layer.offset + Point{in_layer.x * cell.x, (in_layer.y + 1) * cell.y},
                   .size = {size * cell.x, size * cell.y},
                   .anchor = {0, 1},
                   .properties = kind.properties,
                   .where = layer.where}));
        if (weight_ > heaviest_things) {
            throw Refusal(layer.where, fmt::format("too many things are painted in this layer: the limit is "
                                                   "{} of each sort",
                                                   most_of_a_thing));
        }
    }

    const Map& map_;
    const Grid& grid_;
    const Rules& rules_;
    const Classes& classes_;
    MapFiles& files_;
    Ground ground_;
    std::set<const TileKind*> unknown_;
    const Layer* overhanging_ = nullptr;
    std::size_t weight_ = 0;
};

/// For a layer called "wave 2" and the like. One with no number gives 0.
std::optional<double> wave_number(const Layer& layer) {
    constexpr std::string_view word = "wave";
    const std::string name = lower_case(trimmed(layer.name));
    if (!layer.patches.empty()) {
        return std::nullopt;
    }
    if (name.starts_with(word)) {
        const std::size_t digits = std::min(name.find_first_not_of(" _-#", word.size()), name.size());
        const std::size_t end = std::min(name.find_first_not_of("0123456789", digits), name.size());
        if (const auto number = number_in(name.substr(digits, end - digits))) {
            return number;
        }
    }
    return name == word || layer.class_name == word ? std::optional(0.0) : std::nullopt;
}

class Importer {
public:
    Importer(const Map& map, const Rules& rules, MapFiles& files)
        : map_(map), rules_(rules), files_(files), classes_(rules), grid_(map), tables_(map, grid_, files) {}

    ImportedLevel read() {
        Ground ground = GroundReader(map_, grid_, rules_, classes_, files_).read();
        imported_ = {.terrain = std::move(ground.terrain), .keys = made_at(map_.where, ValueType::table)};
        set_key(imported_.keys, "format", number_value(1, map_.where));
        tables_.fill(imported_.keys, map_.properties, level_keys(),
                     {"map", "enemy", "ally", "prop", "pickup", "gate", "switch", "wave", "landmark"});
        add_all(ground.things, nullptr);
        std::multimap<double, DataValue> waves;
        for (const Layer& layer : map_.layers) {
            DataValue* wave = nullptr;
            if (const auto number = wave_number(layer)) {
                wave = &waves.emplace(*number, made_at(layer.where, ValueType::table))->second;
                tables_.fill(*wave, layer.properties, *level_keys().find("wave"), {"enemies", "pickups"});
            }
            add_all(layer.objects, wave);
        }
        for (auto& [number, wave] : waves) {
            append(imported_.keys, "wave", std::move(wave));
        }
        add_gates();
        if (!has_player_) {
            files_.error(map_.where, "the map has no player; add an object whose class is 'player'");
        }
        return std::move(imported_);
    }

private:
    static void append(DataValue& table, std::string_view key, DataValue item) {
        inner_value(table, key, ValueType::list, origin_of(item)).items.push_back(std::move(item));
    }

    void add_all(const std::vector<Object>& objects, DataValue* wave) {
        for (const Object& object : objects) {
            if (files_.hopeless()) {
                return;
            }
            const Meaning* meaning = classes_.find(object.class_name);
            if (meaning == nullptr) {
                pass_over(object);
            } else if (wave == nullptr || meaning->role == Role::route) {
                add(object, *meaning);
            } else if (meaning->role != Role::enemy && meaning->role != Role::pickup) {
                files_.error(object.where,
                             fmt::format("a wave brings only enemies and pick-ups; move this {} "
                                         "to another layer",
                                         object.class_name));
            } else if (auto thing = tables_.thing(object, *meaning)) {
                append(*wave, meaning->role == Role::enemy ? "enemies" : "pickups", std::move(thing->table));
            }
        }
    }

    /// Lines and text need no class: they may be routes and notes.
    void pass_over(const Object& object) {
        const std::string& name = object.class_name;
        if (find_named(rules_.terrain, name) != nullptr) {
            files_.error(object.where, in_quotes(name) + " is terrain; paint it on a tile layer");
        } else if (!name.empty()) {
            files_.error(object.where,
                         "unknown class " + in_quotes(name) + suggestion(name, classes_.names()));
        } else if (object.shape == Object::Shape::box) {
            files_.warning(object.where, fmt::format("object {} has no class, and is left out; give it one, "
                                                     "such as 'player' or 'gunner'",
                                                     object.id));
        }
    }

    void add(const Object& object, const Meaning& meaning) {
        switch (meaning.role) {
        case Role::player: add_player(object, meaning); break;
        case Role::gate: gates_.push_back(&object); break;
        case Role::lever: switches_.push_back(&object); break;
        case Role::exit: add_goal(object, meaning, Goal::reach_exit); break;
        case Role::base: add_goal(object, meaning, Goal::defend); break;
        case Role::interest:
            append(imported_.keys, "interests", tile_value(grid_.tile_of(object, 1), object.where));
            break;
        case Role::landmark: append(imported_.keys, "landmark", tables_.block(object, meaning.role)); break;
        case Role::trigger: append(imported_.keys, "trigger", tables_.trigger(object)); break;
        case Role::route: break;
        default:
            if (auto thing = tables_.thing(object, meaning)) {
                imported_.things.push_back(std::move(*thing));
            }
        }
    }

    void add_player(const Object& object, const Meaning& meaning) {
        if (std::exchange(has_player_, true)) {
            files_.error(object.where, "a second player; a level has one");
            return;
        }
        imported_.player = tables_.thing(object, meaning);
        if (imported_.player) {
            for (const DataValue& stat : imported_.player->table.items) {
                set_key(inner_value(imported_.keys, "player", ValueType::table, object.where), stat.key,
                        stat);
            }
        }
    }

    void add_goal(const Object& object, const Meaning& meaning, Goal usual_goal) {
        DataValue& objective = inner_value(imported_.keys, "objective", ValueType::table, object.where);
        if (objective.find("at") != nullptr) {
            files_.error(object.where, "a second exit or base; a level has one");
        }
        tables_.fill(objective, object.properties, *level_keys().find("objective"), {"at"});
        set_key(objective, "at", tile_value(grid_.tile_of(object, meaning.size), object.where));
        if (objective.find("goal") == nullptr) {
            set_key(objective, "goal", text_value(std::string(name_of(usual_goal)), object.where));
        }
    }

    void add_gates() {
        std::map<const Object*, DataValue> tables;
        for (const Object* gate : gates_) {
            tables[gate] = tables_.block(*gate, Role::gate);
        }
        for (const Object* lever : switches_) {
            const Object* gate = tables_.linked(*lever, "gate");
            if (auto lone = gate == nullptr ? tables_.lone_switch(*lever) : std::nullopt) {
                append(imported_.keys, "switch", std::move(*lone));
                continue;
            }
            const auto table = tables.find(gate == nullptr && gates_.size() == 1 ? gates_.front() : gate);
            if (table != tables.end()) {
                append(table->second, "switches", tile_value(grid_.tile_of(*lever, 1), lever->where));
            } else {
                files_.error(lever->where,
                             "this switch opens no gate; give it an object property, 'gate', "
                             "that points at an object of that class, or a 'tag' for a trigger");
            }
        }
        for (const Object* gate : gates_) {
            append(imported_.keys, "gate", std::move(tables[gate]));
        }
    }

    const Map& map_;
    const Rules& rules_;
    MapFiles& files_;
    Classes classes_;
    Grid grid_;
    ObjectTables tables_;
    ImportedLevel imported_;
    std::vector<const Object*> gates_;
    std::vector<const Object*> switches_;
    bool has_player_ = false;
};

} // namespace

ImportedLevel import_level(const Map& map, const Rules& rules, MapFiles& files) {
    return Importer(map, rules, files).read();
}

} // namespace ib::tiled
