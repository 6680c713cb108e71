#include "content/tiled/export/write_map.hpp"

#include "base/core/base64.hpp"
#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/tiled/format/map_files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace ib::tiled {
namespace {

/// Tiled's JSON spells these out, and its XML leaves them unsaid.
constexpr auto unsaid_in_xml =
    name_list("map type=map", "property type=string", "tileset margin=0", "tileset spacing=0",
              "layer type=tilelayer", "layer type=objectgroup", "layer x=0", "layer y=0", "layer opacity=1",
              "layer visible=true", "layer draworder=topdown", "object name=", "object width=0",
              "object height=0", "object rotation=0", "object visible=true");

/// Text has no quotes, and a whole number no decimals.
std::string plain_text(const JsonValue& scalar) {
    if (scalar.is_number_float()) {
        return fmt::format("{}", scalar.get<double>());
    }
    return scalar.is_string() ? scalar.get<std::string>() : scalar.dump();
}

std::string points_text(const JsonValue& points) {
    std::string text;
    for (const JsonValue& point : points) {
        text += (text.empty() ? "" : " ") + plain_text(point["x"]) + ',' + plain_text(point["y"]);
    }
    return text;
}

bool is_attribute(const std::string& tag, const std::string& key, const JsonValue& value) {
    const std::string spelling = fmt::format("{} {}={}", tag, key, plain_text(value));
    return !key.starts_with("image") && std::ranges::count(unsaid_in_xml, spelling) == 0;
}

void set_attribute(pugi::xml_node node, const std::string& name, const JsonValue& value) {
    const std::string text = as_utf8(plain_text(value));
    const auto is_control = [](unsigned char byte) {
        return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    };
    if (std::ranges::any_of(text, is_control) || text.find("\uffff") != std::string::npos ||
        text.find("\ufffe") != std::string::npos) {
        throw Refusal({}, "a text in the level has a control character, which XML cannot hold; remove it, or "
                          "convert to .tmj");
    }
    node.append_attribute(name.c_str()) = text.c_str();
}

void add_xml(pugi::xml_node parent, const std::string& tag, const JsonValue& members) {
    pugi::xml_node node = parent.append_child(members.contains("objects") ? "objectgroup" : tag.c_str());
    for (auto member = members.begin(); member != members.end(); ++member) {
        const std::string& key = member.key();
        if (key == "data") {
            set_attribute(node.append_child("data"), "encoding", "csv");
            node.last_child().text() = plain_text(*member).c_str();
        } else if (key == "polyline") {
            set_attribute(node.append_child("polyline"), "points", points_text(*member));
        } else if (key == "properties" && !member->empty()) {
            const pugi::xml_node list = node.append_child("properties");
            for (const JsonValue& property : *member) {
                add_xml(list, "property", property);
            }
        } else if (member->is_array()) {
            for (const JsonValue& item : *member) {
                add_xml(node, key.substr(0, key.size() - 1), item); // a <layer> for each of "layers"
            }
        } else if (key == "image") {
            add_xml(
                node, "image",
                {{"width", members["imagewidth"]}, {"height", members["imageheight"]}, {"source", *member}});
        } else if (is_attribute(tag, key, *member)) {
            set_attribute(node, key, key == "infinite" ? JsonValue(0) : *member);
        }
    }
}

/// Each tile, object, property and row has a line of its own, so that a message can point at it.
std::string json_text(const JsonValue& value, const std::string& new_line) {
    if (!value.is_structured()) {
        return value.is_string() ? string_literal(plain_text(value)) : plain_text(value);
    }
    std::string items;
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (value.is_array()) {
            const bool is_point = item->size() == 2;
            items +=
                (items.empty() ? "" : ",") + (is_point ? " " : new_line) + json_text(*item, new_line + ' ');
        } else {
            items += fmt::format(R"({}"{}": {})", items.empty() ? "" : ", ", item.key(),
                                 item.key() == "data" ? '[' + plain_text(*item) + ']'
                                                      : json_text(*item, new_line));
        }
    }
    return value.is_array() ? '[' + items + ']' : '{' + items + '}';
}

} // namespace

std::string write_tmx(const DrawnMap& drawn) {
    pugi::xml_document document;
    add_xml(document.root(), "map", drawn.map);
    for (const pugi::xpath_node& found : document.select_nodes("/map/tileset/tile/image")) {
        pugi::xml_node image = found.node();
        const std::string& picture = drawn.pictures.at(image.attribute("source").value());
        image.remove_attribute("source");
        set_attribute(image, "format", "png");
        set_attribute(image.append_child("data"), "encoding", "base64");
        image.last_child().text() = to_base64(picture).c_str();
    }
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(text, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return text.str();
}

std::string write_tmj(const JsonValue& map) {
    return json_text(map, "\n  ") + '\n';
}

} // namespace ib::tiled
