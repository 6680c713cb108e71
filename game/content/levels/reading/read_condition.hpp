#pragma once

#include "content/levels/level_map.hpp"
#include "content/levels/reading/name_book.hpp"

namespace ib {

/// What a condition may speak of. Outside a level it has no tiles, tags or triggers, and both are null.
struct ConditionScope {
    const Rules& rules;
    LevelTiles* tiles = nullptr;
    NameBook* names = nullptr;
};

/// Reads a table such as a trigger's `when`, all of whose keys must hold.
Condition read_condition(DataTable& table, const ConditionScope& scope);

/// Reads a table's `when`, `once` and `never`. Nothing if it has none of them.
std::optional<Challenge> read_demands(DataTable& table, const ConditionScope& scope);

/// A level's `[[challenge]]` tables.
std::vector<Challenge> read_challenges(DataTable& file, const ConditionScope& scope);

} // namespace ib
