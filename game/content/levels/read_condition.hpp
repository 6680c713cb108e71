#pragma once

#include "content/levels/level_map.hpp"
#include "content/levels/name_book.hpp"

namespace ib {

/// Reads a table such as a trigger's `when`, all of whose keys must hold.
Condition read_condition(DataTable& table, LevelTiles& tiles, NameBook& names);

} // namespace ib
