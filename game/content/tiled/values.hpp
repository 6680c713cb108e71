#pragma once

#include "base/core/tile.hpp"
#include "content/formats/data_value.hpp"
#include "content/tiled/format/map_files.hpp"

// A level on its way to or from Tiled is a tree of the values that its TOML file holds.

namespace ib::tiled {

using ValueType = DataValue::Type;

/// A value made from a map has no line yet, so its place carries the offset that it came from.
inline FileOffset origin_of(const DataValue& value) {
    return {value.place.line, value.place.column};
}

inline DataValue made_at(FileOffset origin, ValueType type) {
    return {.type = type, .place = {origin.file, origin.offset}};
}

DataValue text_value(std::string text, FileOffset origin);
DataValue number_value(double number, FileOffset origin);
DataValue tile_value(Tile tile, FileOffset origin);

DataValue& set_key(DataValue& table, std::string_view key, DataValue value);
/// The table or list under that key, which is made if need be.
DataValue& inner_value(DataValue& table, std::string_view key, ValueType type, FileOffset origin);

} // namespace ib::tiled
