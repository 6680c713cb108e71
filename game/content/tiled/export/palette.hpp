#pragma once

#include "content/tiled/format/map.hpp"

namespace ib::tiled {

/// The game's own tileset, as a map that is being written carries it.
class Palette {
public:
    /// Its pictures are named from `map_folder`. Throws a `Refusal` if the tileset is damaged.
    Palette(const std::filesystem::path& tileset_file, const std::filesystem::path& map_folder,
            std::string world, MapFiles& files);

    /// 0 if there is no tile of that class.
    Gid find(std::string_view class_name) const;
    /// Terrain that has no tile is given one, with the picture of `looks_like`.
    Gid terrain(const std::string& name, std::string_view looks_like);

    const Tileset& tileset() const { return tileset_; }

    static constexpr Gid first_gid = 1;
    static constexpr double tile_pixels = 64;

private:
    Tileset tileset_;
    std::string world_;
};

} // namespace ib::tiled
