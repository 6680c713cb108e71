#pragma once

#include "base/core/json_line.hpp"
#include "content/formats/data_table.hpp"
#include "content/levels/level.hpp"
#include "content/levels/level_keys.hpp"

// A level's keys as Tiled's properties.

namespace ib::tiled {

JsonValue property(std::string_view name, std::string_view type, JsonValue value);

/// `pair` has been checked, as all of the file has.
Tile tile_in(const DataValue& pair);

/// The table's keys as properties, but for those in `drawn`. It is the reverse of `ObjectTables::fill`:
/// inner tables become dotted names, which every version of Tiled keeps and can edit.
JsonValue flattened(const DataValue& table, const LevelKey& keys,
                    std::initializer_list<std::string_view> drawn);

} // namespace ib::tiled
