#pragma once

#include "content/formats/data_table.hpp"
#include "content/kinds/weapon.hpp"

namespace ib {

/// Tiles a second. A slower round would not move far enough in a tick to be swept.
inline constexpr float slowest_round = 0.1F;

/// Lays the table's keys over `weapon`, or over the one of `known` that its `base` names.
void read_weapon(DataTable& table, const std::vector<Weapon>& known, Weapon& weapon);

} // namespace ib
