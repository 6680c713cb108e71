#include "content/tiled/export/map_tileset.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/kinds/mod.hpp"
#include "content/tiled/values.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ib::tiled {
namespace {

constexpr Gid first_gid = 1;

/// The game's own, with only that world's terrain. Each tile's `image` is the bytes of its picture.
Tileset own_tileset(const std::filesystem::path& file, const std::string& world, MapFiles& files) {
    const FileOffset start = files.open(file, {});
    Tileset tileset = read_tileset(parse_file(files, start, "tileset"));
    const auto world_of = [](const auto& entry) {
        const Property* property = find_named(entry.second.properties, "world");
        return property != nullptr ? property->value : "";
    };
    if (std::ranges::count(tileset.tiles, world, world_of) > 0) {
        std::erase_if(tileset.tiles, [&](const auto& entry) {
            return !world_of(entry).empty() && world_of(entry) != world;
        });
    }
    for (auto& [id, tile] : tileset.tiles) {
        Diagnostics ignored;
        std::optional<std::string> picture = read_file(files.resolve(tile.image, start), ignored);
        if (!picture) {
            throw Refusal(tile.where, "cannot read the picture " + in_quotes(tile.image));
        }
        tile.image = std::move(*picture);
    }
    return tileset;
}

} // namespace

MapTileset::MapTileset(const std::filesystem::path& file, const std::string& world, const Rules& rules,
                       const Portraitist& portray, MapFiles& files)
    : rules_(rules), portray_(portray), classes_(rules), tileset_(own_tileset(file, world, files)) {}

Gid MapTileset::terrain_gid(const TerrainKind& kind) {
    if (gid_of(kind.name) == 0) {
        const Gid model = gid_of(name_of(kind.surface));
        set_tile(kind.name, model != 0 ? tileset_.tiles[model - first_gid].image : "", 1);
    }
    return gid_of(kind.name);
}

Gid MapTileset::thing_gid(const std::string& class_name) {
    if (portray_ && portrayed_.insert(class_name).second &&
        (gid_of(class_name) == 0 || has_mod(rules_.sources))) {
        const Meaning& thing = *classes_.find(class_name);
        if (std::string picture = portray_(thing); !picture.empty()) {
            set_tile(class_name, std::move(picture), thing.size);
        }
    }
    return gid_of(class_name);
}

JsonValue MapTileset::embedded(const std::string& folder,
                               std::map<std::string, std::string>& pictures) const {
    JsonValue tiles = JsonValue::array();
    for (const auto& [id, tile] : tileset_.tiles) {
        const std::string file = fmt::format("./{}/{}.png", folder, id);
        pictures[file] = tile.image;
        tiles.push_back({{"id", id},
                         {"type", tile.class_name},
                         {"image", file},
                         {"imagewidth", tile.size.x},
                         {"imageheight", tile.size.y}});
    }
    return {{"firstgid", first_gid},
            {"name", tileset_.name},
            {"tilewidth", tileset_.tile_size.x},
            {"tileheight", tileset_.tile_size.y},
            {"tilecount", tiles.size()},
            {"columns", 0},
            {"margin", 0},
            {"spacing", 0},
            {"tiles", tiles}};
}

Gid MapTileset::gid_of(std::string_view class_name) const {
    const auto found = std::ranges::find(tileset_.tiles, class_name, [](const auto& entry) {
        return std::string_view(entry.second.class_name);
    });
    return found != tileset_.tiles.end() ? first_gid + found->first : 0;
}

void MapTileset::set_tile(const std::string& class_name, std::string picture, int size) {
    const Gid known = gid_of(class_name);
    const Gid next = tileset_.tiles.empty() ? 0 : tileset_.tiles.rbegin()->first + 1;
    const double side = size * tile_pixels;
    tileset_.tiles[known != 0 ? known - first_gid : next] = {
        .class_name = class_name, .image = std::move(picture), .size = {side, side}};
}

} // namespace ib::tiled
