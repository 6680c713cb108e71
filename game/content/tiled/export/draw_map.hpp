#pragma once

#include "base/core/json_line.hpp"
#include "content/levels/level.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/format/map_files.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace ib::tiled {

struct DrawnMap {
    /// In the shape of Tiled's JSON, but that a layer's `data` is the text of its CSV.
    JsonValue map;
    /// The bytes of each tile's `image`.
    std::map<std::string, std::string> pictures;
};

/// It goes by the level's source, so it has just the keys that were typed. The map carries a copy of the
/// tileset, whose pictures it names as if in `picture_folder`. Throws a `Refusal` if that is damaged.
DrawnMap draw_map(const Level& level, const Rules& rules, const std::filesystem::path& tileset_file,
                  const std::string& picture_folder, const Portraitist& portray, MapFiles& files);

} // namespace ib::tiled
