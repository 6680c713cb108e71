#include "content/tiled/values.hpp"

#include <algorithm>

namespace ib::tiled {

DataValue text_value(std::string text, FileOffset origin) {
    DataValue value = made_at(origin, ValueType::text);
    value.text = std::move(text);
    return value;
}

DataValue number_value(double number, FileOffset origin) {
    DataValue value = made_at(origin, ValueType::number);
    value.number = number;
    return value;
}

DataValue tile_value(Tile tile, FileOffset origin) {
    DataValue value = made_at(origin, ValueType::list);
    value.items = {number_value(tile.x, origin), number_value(tile.y, origin)};
    return value;
}

DataValue& set_key(DataValue& table, std::string_view key, DataValue value) {
    std::erase_if(table.items, [&](const DataValue& item) { return item.key == key; });
    value.key = key;
    return table.items.emplace_back(std::move(value));
}

DataValue& inner_value(DataValue& table, std::string_view key, ValueType type, FileOffset origin) {
    const DataValue* found = table.find(key);
    return found != nullptr && found->type == type ? table.items[found - table.items.data()]
                                                   : set_key(table, key, made_at(origin, type));
}

} // namespace ib::tiled
