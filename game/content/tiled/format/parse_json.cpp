#include "base/core/encoding.hpp"
#include "content/tiled/format/element.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdint>
#include <sstream>
#include <vector>

// Brings Tiled's JSON to the shape of its XML.

namespace ib::tiled {
namespace {

/// A JSON value that knows where it stands.
struct JsonNode {
    /// `ids` is a list of numbers under the key "data", kept as CSV since there can be millions.
    enum class Type : std::uint8_t { object, array, ids, text, number, flag, null };

    Type type = Type::null;
    FileOffset where;
    std::string key;  ///< within an object
    std::string text; ///< of anything but an object or an array
    std::vector<JsonNode> items;

    /// A null if there is none such.
    const JsonNode& operator[](std::string_view member) const;
};

const JsonNode& JsonNode::operator[](std::string_view member) const {
    static const JsonNode none;
    const auto found = std::ranges::find(items, member, &JsonNode::key);
    return found != items.end() ? *found : none;
}

/// The library's own tree forgets where each value stood, so this one is built from its parser's events.
class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
    using Type = JsonNode::Type;

    JsonTreeBuilder(const std::string& text, FileOffset start) : stream_(text), file_(start.file), open_(1) {}

    JsonNode build() {
        nlohmann::json::sax_parse(stream_, this);
        return std::move(open_.front().items.front());
    }

    bool null() override { return add(Type::null, ""); }
    bool boolean(bool flag) override { return add(Type::flag, flag ? "true" : "false"); }
    bool number_integer(number_integer_t whole) override { return add(Type::number, std::to_string(whole)); }
    bool number_unsigned(number_unsigned_t whole) override {
        return add(Type::number, std::to_string(whole));
    }
    bool number_float(number_float_t number, const string_t& /*typed*/) override {
        return add(Type::number, fmt::format("{}", number));
    }
    bool string(string_t& text) override { return add(Type::text, text); }
    bool binary(binary_t& /*bytes*/) override { return null(); }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return begin(Type::object); }
    bool start_array(std::size_t /*size*/) override {
        return begin(key_ == "data" ? Type::ids : Type::array);
    }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        constexpr std::size_t longest_reason = 120;
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::string_view reason = dash != std::string_view::npos ? message.substr(dash + 3) : message;
        throw Refusal({file_, std::max(0, static_cast<int>(position) - 1)},
                      "bad JSON: " + as_utf8(reason.substr(0, longest_reason)));
    }

private:
    JsonNode make(Type type, std::string text) {
        const auto read = static_cast<int>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        const FileOffset where{file_, std::max(0, read - 1)};
        limit_values(++made_, where);
        return {type, where, std::exchange(key_, {}), std::move(text)};
    }

    bool add(Type type, std::string text) {
        if (JsonNode& outer = open_.back(); outer.type == Type::ids) {
            outer.text += (type == Type::number ? text : '"' + text + '"') + ',';
        } else {
            outer.items.push_back(make(type, std::move(text)));
        }
        return true;
    }

    bool begin(Type type) {
        open_.push_back(make(type, ""));
        limit_nesting(open_.size(), open_.back().where);
        return true;
    }

    bool end() {
        JsonNode done = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(done));
        return true;
    }

    std::istringstream stream_;
    int file_;
    std::vector<JsonNode> open_; ///< the first only holds the top value
    std::string key_;
    int made_ = 0;
};

using JsonType = JsonNode::Type;

Element reshaped(const JsonNode& node, std::string tag);
Element reshaped_properties(const JsonNode& node);

Element reshaped_property(const std::string& name, const JsonNode& value, FileOffset where, std::string tag) {
    Element property{std::move(tag), where, {{"name", name}}};
    if (value.type == JsonType::object) {
        property.attributes.emplace_back("type", "class");
        property.children.push_back(reshaped_properties(value));
    } else if (value.type == JsonType::array) {
        property.attributes.emplace_back("type", "list");
        for (const JsonNode& item : value.items) {
            const bool wrapped = item["value"].type != JsonType::null;
            property.children.push_back(
                reshaped_property("", wrapped ? item["value"] : item, item.where, "item"));
        }
    } else {
        property.attributes.emplace_back("value", value.text);
    }
    return property;
}

/// A list of names and values; but within a class, and before Tiled 1.2, a plain object.
Element reshaped_properties(const JsonNode& node) {
    Element properties{"properties", node.where};
    for (const JsonNode& item : node.items) {
        const bool listed = node.type == JsonType::array;
        const JsonNode& value = listed ? item["value"] : item;
        properties.children.push_back(
            reshaped_property(listed ? item["name"].text : item.key, value,
                              value.type == JsonType::null ? item.where : value.where, "property"));
    }
    return properties;
}

Element reshaped_points(const JsonNode& node) {
    std::string points;
    for (const JsonNode& point : node.items) {
        points += point["x"].text + ',' + point["y"].text + ' ';
    }
    return {node.key, node.where, {{"points", points}}};
}

Element reshaped_data(const JsonNode& layer) {
    const JsonNode& ids = layer["data"];
    Element data{"data",
                 ids.type == JsonType::null ? layer.where : ids.where,
                 {{"encoding", layer["encoding"].text}, {"compression", layer["compression"].text}},
                 ids.text};
    for (const JsonNode& chunk : layer["chunks"].items) {
        data.children.emplace_back(reshaped(chunk, "chunk")).text = chunk["data"].text;
    }
    return data;
}

/// Before Tiled 1.2, tiles and their properties were two objects, each keyed by id.
Element reshaped_tile(const JsonNode& node, bool only_properties) {
    Element tile = only_properties ? Element{"tile", node.where, {}, "", {reshaped_properties(node)}}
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
    Element element{std::move(tag), node.where};
    for (const JsonNode& member : node.items) {
        if (member.key == "data" || member.type == JsonType::null) {
            continue;
        }
        if (member.key == "properties") {
            element.children.push_back(reshaped_properties(member));
        } else if (member.key == "polyline" || member.key == "polygon") {
            element.children.push_back(reshaped_points(member));
        } else if (member.key == "object" || member.key == "tileset" || member.key == "text" ||
                   member.key == "tileoffset") {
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

Element parse_json(const std::string& text, FileOffset start) {
    const JsonNode top = JsonTreeBuilder(text, start).build();
    return reshaped(top, top["type"].text);
}

} // namespace ib::tiled
