#include "base/core/encoding.hpp"
#include "content/tiled/export/write_map.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace ib::tiled {
namespace {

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

} // namespace ib::tiled
