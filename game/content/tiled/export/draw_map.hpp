#pragma once

#include "base/core/json_line.hpp"
#include "content/levels/level.hpp"
#include "content/tiled/format/map_files.hpp"

namespace ib::tiled {

/// The level as a map, in the shape of Tiled's JSON, but that a layer's `data` is the text of its CSV. It
/// goes by the level's source, so it has just the keys that were typed. The map carries a copy of the
/// tileset, whose pictures it names from `map_folder`. Throws a `Refusal` if that is damaged.
JsonValue draw_map(const Level& level, const Rules& rules, const std::filesystem::path& tileset_file,
                   const std::filesystem::path& map_folder, MapFiles& files);

} // namespace ib::tiled
