#include "content/tiled/tiled.hpp"

#include "base/core/files.hpp"
#include "content/levels/read_level.hpp"
#include "content/library/folder.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "support/folders.hpp"

#include <functional>

namespace ib::fuzz {
namespace {

/// A map can name other files, so it is kept to the folder that holds the game's own tileset.
bool try_map(std::string_view bytes) {
    const std::filesystem::path tiles = test::source_folder() / "data/tiled";
    Diagnostics diagnostics;
    const auto level =
        tiled::parse_tiled_level(bytes, tiles / "map.tmx", *own_rules(), diagnostics, LevelCheck::runnable,
                                 std::bind_front(&Folder::read_text, DiskFolder(tiles, {})));
    if (level) {
        Diagnostics problems;
        insist(parse_level(level->source.bytes, "map.toml", *own_rules(), problems).has_value(),
               "the level that a replay would carry can be read");
        test::play_briefly(setup_of(own_rules(), *level));
    }
    return verdict(level.has_value(), diagnostics);
}

/// What the game never writes itself: a tileset's file, chunks, groups and packed tiles.
constexpr std::string_view infinite_map = R"(<map infinite="1" tilewidth="64" tileheight="64">
<tileset firstgid="1" source="ironbearing.tsx"/>
<group offsetx="64"><layer name="Ground"><data encoding="base64" compression="zlib">
<chunk x="-2" y="0" width="4" height="1">eJxjZGBgYARiZigNAABIAAc=</chunk></data></layer></group>
<objectgroup><object type="player" x="-32" y="32"><point/></object>
<object type="drone" x="160" y="32" rotation="90"><properties><property name="health" type="int" value="2"/>
</properties><point/></object></objectgroup></map>)";

constexpr std::string_view small_json_map = R"({"type": "map", "width": 4, "height": 1, "tilewidth": 64,
"tileheight": 64, "tilesets": [{"firstgid": 1, "source": "ironbearing.tsx"}],
"properties": [{"name": "name", "value": "Sm\u00e1ll"}],
"layers": [{"type": "tilelayer", "width": 4, "height": 1, "data": [1, 1, 3, 1]},
{"type": "objectgroup", "objects": [{"type": "player", "x": 32, "y": 32, "point": true},
{"type": "gunner", "x": 224, "y": 32, "point": true}]}]})";

std::vector<std::string> map_seeds() {
    std::vector<std::string> seeds{std::string(infinite_map), std::string(small_json_map)};
    const test::ScratchFolder folder;
    const std::vector<SourceFile> levels = project_files("levels/campaign", ".toml");
    Diagnostics ignored;
    for (std::size_t index = 0; index < levels.size(); index += 3) {
        const Level level = parse_level(levels[index].bytes, "level.toml", *own_rules(), ignored).value();
        const std::filesystem::path map = folder.path() / (index % 2 == 0 ? "map.tmx" : "map.tmj");
        tiled::save_level(level, *own_rules(), map, test::source_folder() / "data", ignored);
        // Pictures are never read, and would soak up every mutation.
        constexpr std::string_view png_in_base64 = "iVBORw0KGgo";
        std::string& seed = seeds.emplace_back(read_file(map, ignored).value());
        for (auto at = seed.find(png_in_base64); at != std::string::npos; at = seed.find(png_in_base64, at)) {
            seed.erase(at, seed.find('<', at) - at);
        }
    }
    return seeds;
}

} // namespace

Reader tiled_reader() {
    return {"tiled", try_map, map_seeds};
}

} // namespace ib::fuzz
