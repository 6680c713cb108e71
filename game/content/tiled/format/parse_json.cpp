#include "content/tiled/format/element.hpp"
#include "content/tiled/format/json_tree.hpp"

// Brings Tiled's JSON to the shape of its XML.

namespace ib::tiled {
namespace {

using JsonType = JsonNode::Type;

Element reshaped(const JsonNode& node, std::string tag);
Element reshaped_properties(const JsonNode& node);

Element reshaped_property(const std::string& name, const JsonNode& value, Spot spot, std::string tag) {
    Element property{std::move(tag), spot, {{"name", name}}};
    if (value.type == JsonType::object) {
        property.attributes.emplace_back("type", "class");
        property.children.push_back(reshaped_properties(value));
    } else if (value.type == JsonType::array) {
        property.attributes.emplace_back("type", "list");
        for (const JsonNode& item : value.items) {
            const bool wrapped = item["value"].type != JsonType::null;
            property.children.push_back(
                reshaped_property("", wrapped ? item["value"] : item, item.spot, "item"));
        }
    } else {
        property.attributes.emplace_back("value", value.text);
    }
    return property;
}

/// A list of names and values; but within a class, and before Tiled 1.2, a plain object.
Element reshaped_properties(const JsonNode& node) {
    Element properties{"properties", node.spot};
    for (const JsonNode& item : node.items) {
        const bool listed = node.type == JsonType::array;
        const JsonNode& value = listed ? item["value"] : item;
        properties.children.push_back(reshaped_property(listed ? item["name"].text : item.key, value,
                                                        value.type == JsonType::null ? item.spot : value.spot,
                                                        "property"));
    }
    return properties;
}

Element reshaped_points(const JsonNode& node) {
    std::string points;
    for (const JsonNode& point : node.items) {
        points += point["x"].text + ',' + point["y"].text + ' ';
    }
    return {node.key, node.spot, {{"points", points}}};
}

Element reshaped_data(const JsonNode& layer) {
    const JsonNode& ids = layer["data"];
    Element data{"data",
                 ids.type == JsonType::null ? layer.spot : ids.spot,
                 {{"encoding", layer["encoding"].text}, {"compression", layer["compression"].text}},
                 ids.text};
    for (const JsonNode& chunk : layer["chunks"].items) {
        data.children.emplace_back(reshaped(chunk, "chunk")).text = chunk["data"].text;
    }
    return data;
}

/// Before Tiled 1.2, tiles and their properties were two objects, each keyed by id.
Element reshaped_tile(const JsonNode& node, bool only_properties) {
    Element tile = only_properties ? Element{"tile", node.spot, {}, "", {reshaped_properties(node)}}
                                   : reshaped(node, "tile");
    if (!node.key.empty()) {
        tile.attributes.emplace_back("id", node.key);
    }
    return tile;
}

std::optional<Element> reshaped_item(const std::string& list, const JsonNode& item) {
    if (list == "layers") {
        const std::string& type = item["type"].text;
        return reshaped(item, type == "tilelayer" ? "layer" : type);
    }
    if (list == "objects" || list == "tilesets") {
        return reshaped(item, list.substr(0, list.size() - 1));
    }
    if (list == "tiles" || list == "tileproperties") {
        return reshaped_tile(item, list == "tileproperties");
    }
    return std::nullopt;
}

Element reshaped(const JsonNode& node, std::string tag) {
    Element element{std::move(tag), node.spot};
    for (const JsonNode& member : node.items) {
        if (member.key == "data" || member.type == JsonType::null) {
            continue;
        }
        if (member.key == "properties") {
            element.children.push_back(reshaped_properties(member));
        } else if (member.key == "polyline" || member.key == "polygon") {
            element.children.push_back(reshaped_points(member));
        } else if (member.key == "object" || member.key == "tileset" || member.key == "text") {
            element.children.push_back(reshaped(member, member.key));
        } else if (member.type != JsonType::object && member.type != JsonType::array) {
            element.attributes.emplace_back(member.key, member.text);
        } else {
            for (const JsonNode& item : member.items) {
                if (auto child = reshaped_item(member.key, item)) {
                    element.children.push_back(std::move(*child));
                }
            }
        }
    }
    if (element.tag == "layer") {
        element.children.push_back(reshaped_data(node));
    }
    return element;
}

} // namespace

Element parse_json(const std::string& text, Spot start) {
    const JsonNode top = parse_json_tree(text, start);
    return reshaped(top, top["type"].text);
}

} // namespace ib::tiled
