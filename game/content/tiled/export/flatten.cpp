#include "content/tiled/export/flatten.hpp"

#include "content/formats/data_writer.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ib::tiled {
namespace {

void flatten(const DataValue& value, const LevelKey& key, const std::string& name, JsonValue& properties) {
    if (key.holds == LevelKey::Holds::tile) {
        const Tile tile = tile_in(value);
        properties.push_back(property(name, "string", fmt::format("[{}, {}]", tile.x, tile.y)));
        return;
    }
    if (key.find("not") != nullptr) { // a condition nests too freely for dots
        properties.push_back(property(name, "string", spelt_inline(value)));
        return;
    }
    if (value.type == ValueType::text) {
        properties.push_back(property(name, "string", value.text));
    } else if (value.type == ValueType::flag) {
        properties.push_back(property(name, "bool", value.flag));
    } else if (value.type == ValueType::number) {
        properties.push_back(
            property(name, key.holds == LevelKey::Holds::whole ? "int" : "float", value.number));
    } else if (value.items.empty()) {
        properties.push_back(property(name, "string", value.type == ValueType::list ? "[]" : "{}"));
    }
    int number = 0;
    for (const DataValue& item : value.items) {
        if (value.type == ValueType::list) {
            flatten(item, key, fmt::format("{}.{}", name, ++number), properties);
        } else {
            const LevelKey* inner = key.find(item.key);
            flatten(item, inner != nullptr ? *inner : key, name + '.' + item.key, properties);
        }
    }
}

} // namespace

JsonValue property(std::string_view name, std::string_view type, JsonValue value) {
    return {{"name", name}, {"type", type}, {"value", std::move(value)}};
}

Tile tile_in(const DataValue& pair) {
    return {static_cast<int>(pair.items[0].number), static_cast<int>(pair.items[1].number)};
}

JsonValue flattened(const DataValue& table, const LevelKey& keys,
                    std::initializer_list<std::string_view> drawn) {
    JsonValue properties = JsonValue::array();
    for (const DataValue& item : table.items) {
        if (std::count(drawn.begin(), drawn.end(), item.key) == 0) {
            const LevelKey* key = keys.find(item.key);
            flatten(item, key != nullptr ? *key : keys, item.key, properties);
        }
    }
    return properties;
}

} // namespace ib::tiled
