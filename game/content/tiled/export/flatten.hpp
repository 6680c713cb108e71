#pragma once

#include "content/formats/data_value.hpp"
#include "content/levels/level_keys.hpp"
#include "content/tiled/format/map.hpp"

namespace ib::tiled {

/// The table's keys as properties, but for those in `drawn`. It is the reverse of `apply_property`:
/// inner tables become dotted names, which every version of Tiled keeps and can edit.
Properties flattened(const DataValue& table, const LevelKey& keys,
                     std::initializer_list<std::string_view> drawn);

/// The tables under a key that takes a list of them. A lone table stands for a list of one.
std::span<const DataValue> tables_in(const DataValue& table, std::string_view key);

} // namespace ib::tiled
