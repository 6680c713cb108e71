#include "content/tiled/import/ground.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/levels/level.hpp"
#include "content/tiled/format/read_map.hpp"
#include "content/tiled/format/read_tileset.hpp"

#include <fmt/core.h>

namespace ib::tiled {
namespace {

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

} // namespace

Ground read_ground(const Map& map, const Grid& grid, const Rules& rules, const Classes& classes,
                   MapFiles& files) {
    return GroundReader(map, grid, rules, classes, files).read();
}

} // namespace ib::tiled
