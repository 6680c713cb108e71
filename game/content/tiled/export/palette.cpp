#include "content/tiled/export/palette.hpp"

#include "content/kinds/rules.hpp"
#include "content/tiled/format/read_tileset.hpp"

namespace ib::tiled {

Palette::Palette(const std::filesystem::path& tileset_file, const std::filesystem::path& map_folder,
                 std::string world, MapFiles& files)
    : world_(std::move(world)) {
    const Spot start = files.open(tileset_file, {});
    tileset_ = read_tileset(parse_file(files, start, "tileset"));
    // Tiled follows ".." by the names in a path, not by where its links lead.
    const auto plain = [](const auto& path) { return std::filesystem::absolute(path).lexically_normal(); };
    for (auto& [id, tile] : tileset_.tiles) {
        tile.image = plain(files.resolve(tile.image, start))
                         .lexically_proximate(plain(map_folder / ""))
                         .generic_string();
    }
}

Gid Palette::find(std::string_view class_name) const {
    Gid found = 0;
    for (const auto& [id, tile] : tileset_.tiles) {
        const Property* world = find_named(tile.properties, "world");
        if (tile.class_name == class_name && (found == 0 || (world != nullptr && world->value == world_))) {
            found = first_gid + id;
        }
    }
    return found;
}

Gid Palette::terrain(const std::string& name, std::string_view looks_like) {
    if (const Gid gid = find(name); gid != 0) {
        return gid;
    }
    const Gid model = find(looks_like);
    const Gid id = tileset_.tiles.empty() ? 0 : tileset_.tiles.rbegin()->first + 1;
    tileset_.tiles[id] = {.class_name = name,
                          .image = model != 0 ? tileset_.tiles[model - first_gid].image : "",
                          .size = {tile_pixels, tile_pixels}};
    return first_gid + id;
}

} // namespace ib::tiled
