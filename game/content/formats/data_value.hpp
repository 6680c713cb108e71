#pragma once

#include "base/core/diagnostics.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ib {

/// One value in a data file, and where it stands.
struct DataValue {
    enum class Type : std::uint8_t { table, list, text, number, flag, date };

    Type type = Type::table;
    bool flag = false;
    double number = 0;
    std::string text;             ///< also spells a date, and a whole number, which may not fit a double
    std::vector<DataValue> items; ///< of a table or a list, in the file's order
    Place place;
    Place end; ///< just past a value that stands after a key or in a list

    // For an item of a table.
    std::string key; ///< in lower case
    std::string key_as_typed;
    Place key_place;

    /// Null if this table has no such key.
    const DataValue* find(std::string_view name) const {
        const auto found = std::ranges::find(items, name, &DataValue::key);
        return found != items.end() ? &*found : nullptr;
    }
    /// The list under a key, which may be left out. A lone value stands for a list of one.
    std::span<const DataValue> list(std::string_view name) const {
        const DataValue* given = find(name);
        if (given == nullptr) {
            return {};
        }
        return given->type == Type::list ? std::span(given->items) : std::span(given, 1);
    }
};

} // namespace ib
