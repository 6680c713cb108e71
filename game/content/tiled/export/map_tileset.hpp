#pragma once

#include "base/core/json_line.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/format/read_tileset.hpp"

#include <map>
#include <set>

namespace ib::tiled {

/// The tileset that an exported map carries: the game's own for one world, and a tile for whatever that
/// lacks.
class MapTileset {
public:
    /// Throws a `Refusal` if the file is damaged.
    MapTileset(const std::filesystem::path& file, const std::string& world, const Rules& rules,
               const Portraitist& portray, MapFiles& files);

    /// Terrain that has no tile is given one, with the picture of its surface.
    Gid terrain_gid(const TerrainKind& kind);
    /// A thing that has no tile is given one, as is any that a mod may have repainted. 0 if it has no
    /// picture.
    Gid thing_gid(const std::string& class_name);

    /// Adds the bytes of each tile's picture to `pictures`, under a name in `folder`.
    JsonValue embedded(const std::string& folder, std::map<std::string, std::string>& pictures) const;

private:
    /// 0 if there is no tile of that class.
    Gid gid_of(std::string_view class_name) const;
    /// Takes the place of any tile of that class.
    void set_tile(const std::string& class_name, std::string picture, int size);

    const Rules& rules_;
    const Portraitist& portray_;
    Classes classes_;
    Tileset tileset_;
    std::set<std::string> portrayed_;
};

} // namespace ib::tiled
