#pragma once

#include "content/formats/fields.hpp"

#include <cstdint>

namespace ib {

/// What one key of a level may hold. The schema is held to this, and Tiled's properties are read by it.
struct LevelKey {
    enum class Holds : std::uint8_t {
        number,
        whole,
        flag,
        text,
        choice,
        weapon, ///< a name, or a table
        table,
        tables,
        tile,
        tiles,
        conditions ///< tables like the one that holds this key
    };

    std::string name;
    Holds holds = Holds::table;
    Limits<float> limits{};           ///< of a number
    std::vector<std::string> choices; ///< of a choice
    std::vector<LevelKey> keys;       ///< of a table, in the order that reads best

    /// Null if this table has no such key.
    const LevelKey* find(std::string_view key) const;
};

/// The top table of a level file.
const LevelKey& level_keys();

} // namespace ib
