#pragma once

#include "base/core/diagnostics.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ib {

/// One value in a data file, and where it stands.
struct DataValue {
    enum class Type : std::uint8_t { table, list, text, number, flag, date };

    Type type = Type::table;
    bool flag = false;
    double number = 0;
    std::string text;
    std::vector<DataValue> items; ///< of a table or a list, in the file's order
    Place place;
    Place end; ///< just past a value that stands after a key or in a list

    // For an item of a table.
    std::string key; ///< in lower case
    Place key_place;
};

} // namespace ib
