#include "content/tiled/export/write_map.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace ib::tiled {
namespace {

/// The gids of a tile layer, a row to a line, with commas between.
std::string csv_of(const Layer& layer) {
    const TileMap<Gid>& gids = layer.patches.front().gids;
    std::string csv;
    gids.for_each_tile([&](Tile tile) {
        csv += csv.empty() ? "" : ",";
        csv += tile.x == 0 ? "\n" : "";
        csv += std::to_string(gids[tile]);
    });
    return csv + '\n';
}

int next_object_id(const Map& map) {
    std::size_t objects = 0;
    for (const Layer& layer : map.layers) {
        objects += layer.objects.size();
    }
    return static_cast<int>(objects) + 1;
}

/// Adds one element, and sets its attributes in a chain.
class XmlTag {
public:
    XmlTag(pugi::xml_node parent, const char* name) : node_(parent.append_child(name)) {}

    template <class Value>
    XmlTag& set(const char* name, const Value& value) {
        node_.append_attribute(name) = as_utf8(fmt::format("{}", value)).c_str();
        return *this;
    }
    pugi::xml_node node() const { return node_; }

private:
    pugi::xml_node node_;
};

void add_xml(pugi::xml_node owner, const Properties& properties) {
    const pugi::xml_node list = properties.empty() ? pugi::xml_node() : owner.append_child("properties");
    for (const Property& property : properties) {
        XmlTag tag(list, "property");
        tag.set("name", property.name);
        if (!property.type.empty() && property.type != "string") {
            tag.set("type", property.type);
        }
        tag.set("value", property.value);
    }
}

void add_xml(pugi::xml_node map, Gid first_gid, const Tileset& tileset) {
    XmlTag tag(map, "tileset");
    tag.set("firstgid", first_gid).set("name", tileset.name);
    tag.set("tilewidth", tileset.tile_size.x).set("tileheight", tileset.tile_size.y);
    tag.set("tilecount", tileset.tiles.size()).set("columns", 0);
    for (const auto& [id, kind] : tileset.tiles) {
        const pugi::xml_node tile =
            XmlTag(tag.node(), "tile").set("id", id).set("type", kind.class_name).node();
        XmlTag(tile, "image").set("width", kind.size.x).set("height", kind.size.y).set("source", kind.image);
    }
}

void add_xml(pugi::xml_node layer, const Object& object) {
    XmlTag tag(layer, "object");
    tag.set("id", object.id).set("type", object.class_name);
    if (object.gid != 0) {
        tag.set("gid", object.gid);
    }
    tag.set("x", object.position.x).set("y", object.position.y);
    add_xml(tag.node(), object.properties);
    if (object.shape != Object::Shape::polyline) {
        tag.set("width", object.size.x).set("height", object.size.y);
        return;
    }
    std::string points;
    for (const Point point : object.points) {
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.x, point.y);
    }
    XmlTag(tag.node(), "polyline").set("points", points);
}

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

std::string write_tmx(const Map& map) {
    pugi::xml_document document;
    XmlTag top(document.root(), "map");
    top.set("version", "1.8").set("orientation", "orthogonal").set("renderorder", "right-down");
    top.set("width", map.width).set("height", map.height);
    top.set("tilewidth", map.tile_size.x).set("tileheight", map.tile_size.y).set("infinite", 0);
    top.set("nextlayerid", map.layers.size() + 1).set("nextobjectid", next_object_id(map));
    add_xml(top.node(), map.properties);
    for (const auto& [first_gid, tileset] : map.tilesets) {
        add_xml(top.node(), first_gid, *tileset);
    }
    int id = 0;
    for (const Layer& layer : map.layers) {
        XmlTag tag(top.node(), layer.patches.empty() ? "objectgroup" : "layer");
        tag.set("id", ++id).set("name", layer.name);
        add_xml(tag.node(), layer.properties);
        if (!layer.patches.empty()) {
            tag.set("width", map.width).set("height", map.height);
            XmlTag(tag.node(), "data").set("encoding", "csv").node().text() = csv_of(layer).c_str();
        }
        for (const Object& object : layer.objects) {
            add_xml(tag.node(), object);
        }
    }
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(text, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return text.str();
}

// Each tile, object, property and row has a line of its own, so that a message can point at it.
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
