#include "content/tiled/export/flatten.hpp"

#include "content/tiled/values.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ib::tiled {
namespace {

void flatten(const DataValue& value, const LevelKey& key, const std::string& name, Properties& properties) {
    if (value.type == ValueType::text) {
        properties.push_back({name, "string", value.text});
    } else if (value.type == ValueType::flag) {
        properties.push_back({name, "bool", value.flag ? "true" : "false"});
    } else if (value.type == ValueType::number) {
        properties.push_back(
            {name, key.holds == LevelKey::Holds::whole ? "int" : "float", fmt::format("{}", value.number)});
    } else if (value.items.empty()) {
        properties.push_back({name, "string", value.type == ValueType::list ? "[]" : "{}"});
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

Properties flattened(const DataValue& table, const LevelKey& keys,
                     std::initializer_list<std::string_view> drawn) {
    Properties properties;
    for (const DataValue& item : table.items) {
        if (std::count(drawn.begin(), drawn.end(), item.key) == 0) {
            const LevelKey* key = keys.find(item.key);
            flatten(item, key != nullptr ? *key : keys, item.key, properties);
        }
    }
    return properties;
}

std::span<const DataValue> tables_in(const DataValue& table, std::string_view key) {
    const DataValue* given = find_key(table, key);
    if (given == nullptr) {
        return {};
    }
    return given->type == ValueType::list ? std::span(given->items) : std::span(given, 1);
}

} // namespace ib::tiled
