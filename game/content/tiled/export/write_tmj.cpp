#include "base/core/text.hpp"
#include "content/tiled/export/write_map.hpp"

#include <fmt/core.h>

// Each tile, object, property and row has a line of its own, so that a message can point at it.

namespace ib::tiled {
namespace {

template <class Range, class Write>
std::string json_list(const Range& items, std::string_view gap, Write write) {
    std::string list;
    for (const auto& item : items) {
        list += fmt::format("{}{}{}", list.empty() ? "" : ",", gap, write(item));
    }
    return '[' + list + ']';
}

std::string json_of(const Properties& properties, std::string_view gap) {
    return json_list(properties, gap, [](const Property& property) {
        return fmt::format(R"({{"name": {}, "type": "{}", "value": {}}})", string_literal(property.name),
                           property.type,
                           property.type == "string" ? string_literal(property.value) : property.value);
    });
}

std::string json_of(Gid first_gid, const Tileset& tileset) {
    const std::string tiles = json_list(tileset.tiles, "\n   ", [](const auto& entry) {
        const auto& [id, tile] = entry;
        return fmt::format(R"({{"id": {}, "type": {}, "image": {}, "imagewidth": {}, "imageheight": {}}})",
                           id, string_literal(tile.class_name), string_literal(tile.image), tile.size.x,
                           tile.size.y);
    });
    return fmt::format(R"({{"firstgid": {}, "name": {}, "tilewidth": {}, "tileheight": {}, "tilecount": {}, )"
                       R"("columns": 0, "margin": 0, "spacing": 0, "tiles": {}}})",
                       first_gid, string_literal(tileset.name), tileset.tile_size.x, tileset.tile_size.y,
                       tileset.tiles.size(), tiles);
}

std::string json_of(const Object& object) {
    std::string json = fmt::format(R"({{"id": {}, "name": "", "type": {}, "x": {}, "y": {}, "width": {}, )"
                                   R"("height": {}, "rotation": 0, "visible": true)",
                                   object.id, string_literal(object.class_name), object.position.x,
                                   object.position.y, object.size.x, object.size.y);
    if (object.gid != 0) {
        json += fmt::format(R"(, "gid": {})", object.gid);
    }
    if (object.shape == Object::Shape::polyline) {
        json += R"(, "polyline": )" + json_list(object.points, " ", [](Point point) {
                    return fmt::format(R"({{"x": {}, "y": {}}})", point.x, point.y);
                });
    }
    if (!object.properties.empty()) {
        json += R"(, "properties": )" + json_of(object.properties, "\n    ");
    }
    return json + '}';
}

std::string json_of(const Layer& layer, int id, const Map& map) {
    const std::string contents =
        layer.patches.empty()
            ? R"("type": "objectgroup", "draworder": "topdown", "objects": )" +
                  json_list(layer.objects, "\n   ", [](const Object& object) { return json_of(object); })
            : fmt::format(R"("type": "tilelayer", "width": {}, "height": {}, "data": [{}])", map.width,
                          map.height, csv_of(layer));
    return fmt::format(
        R"({{"id": {}, "name": {}, "x": 0, "y": 0, "opacity": 1, "visible": true, "properties": {}, {}}})",
        id, string_literal(layer.name), json_of(layer.properties, "\n   "), contents);
}

} // namespace

std::string write_tmj(const Map& map) {
    int layer_id = 0;
    return fmt::format(
        R"({{"type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
 "width": {}, "height": {}, "tilewidth": {}, "tileheight": {}, "infinite": false,
 "nextlayerid": {}, "nextobjectid": {},
 "properties": {},
 "tilesets": {},
 "layers": {}
}}
)",
        map.width, map.height, map.tile_size.x, map.tile_size.y, map.layers.size() + 1, next_object_id(map),
        json_of(map.properties, "\n  "),
        json_list(map.tilesets, "\n  ",
                  [](const auto& entry) { return json_of(entry.first, *entry.second); }),
        json_list(map.layers, "\n  ", [&](const Layer& layer) { return json_of(layer, ++layer_id, map); }));
}

} // namespace ib::tiled
