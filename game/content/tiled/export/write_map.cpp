#include "content/tiled/export/write_map.hpp"

namespace ib::tiled {

std::string csv_of(const Layer& layer) {
    const TileMap<Gid>& gids = layer.patches.front().gids;
    std::string csv;
    gids.for_each_tile([&](Tile tile) {
        csv += csv.empty() ? "" : ",";
        csv += tile.x == 0 ? "\n" : "";
        csv += std::to_string(gids[tile]);
    });
    return csv + '\n';
}

int next_object_id(const Map& map) {
    std::size_t objects = 0;
    for (const Layer& layer : map.layers) {
        objects += layer.objects.size();
    }
    return static_cast<int>(objects) + 1;
}

} // namespace ib::tiled
