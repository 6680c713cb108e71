#pragma once

#include "content/levels/level_map.hpp"

namespace ib {

/// A level's `music`, `[look]` and `[[landmark]]`. With no wardrobe to go by, any name is taken.
Dressing read_dressing(DataTable& file, const LevelMap& map, const std::optional<Wardrobe>& wardrobe);

} // namespace ib
