#pragma once

#include "content/tiled/format/map_files.hpp"

#include <cstdint>
#include <vector>

namespace ib::tiled {

/// A JSON value that knows where it stands.
struct JsonNode {
    /// `ids` is a list of numbers under the key "data", kept as CSV since there can be millions.
    enum class Type : std::uint8_t { object, array, ids, text, number, flag, null };

    Type type = Type::null;
    Spot spot;
    std::string key;  ///< within an object
    std::string text; ///< of anything but an object or an array
    std::vector<JsonNode> items;

    /// A null if there is none such.
    const JsonNode& operator[](std::string_view member) const;
};

/// Throws a `Refusal` if the text is not JSON.
JsonNode parse_json_tree(const std::string& text, Spot start);

} // namespace ib::tiled
