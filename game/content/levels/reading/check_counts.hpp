#pragma once

#include "content/levels/level_map.hpp"

namespace ib {

/// Reports a level with more of anything than a battle can hold, in all or on one tile. `enemy_tables` is how
/// many tanks the file describes, with those that were skipped.
void check_counts(const Level& level, const Rules& rules, std::size_t enemy_tables, const LevelTiles& tiles,
                  DataTable& file);

} // namespace ib
