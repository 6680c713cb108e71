#include "tools/editor/shapes.hpp"

namespace ib::editor {

Area Area::holding(Area other) const {
    other = other.moved(nearest(other.to) - other.to);
    return other.moved(nearest(other.from) - other.from);
}

std::vector<Tile> Area::tiles() const {
    std::vector<Tile> tiles;
    for (const Tile tile : TileBlock{from, to}) {
        tiles.push_back(tile);
    }
    return tiles;
}

std::vector<Tile> line_between(Tile from, Tile to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Tile> tiles{from};
    for (int step = 1; step <= steps; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        tiles.push_back(tile_at(mix(centre_of(from), centre_of(to), along)));
    }
    return tiles;
}

std::vector<Tile> rim_of(Area area) {
    std::vector<Tile> tiles = area.tiles();
    std::erase_if(tiles, [&](Tile tile) { return !area.on_rim(tile); });
    return tiles;
}

std::vector<Tile> patch_round(const TileMap<TerrainId>& ground, Tile seed) {
    TileMap<std::uint8_t> seen(ground.width(), ground.height());
    std::vector<Tile> patch{seed};
    seen[seed] = 1;
    for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const Tile step : {Tile{1, 0}, Tile{-1, 0}, Tile{0, 1}, Tile{0, -1}}) {
            const Tile tile = patch[next] + step;
            if (seen.value_or(tile, 1) == 0 && ground[tile] == ground[seed]) {
                seen[tile] = 1;
                patch.push_back(tile);
            }
        }
    }
    return patch;
}

Area reflected(Area area, Area frame, Mirror mirror) {
    const Tile shift = frame.from + frame.to - area.to - area.from;
    return area.moved({mirror == Mirror::none || mirror == Mirror::top_bottom ? 0 : shift.x,
                       mirror == Mirror::none || mirror == Mirror::left_right ? 0 : shift.y});
}

std::vector<Area> images_of(Area area, Area frame, Mirror mirror) {
    std::vector<Area> images{area};
    for (const Mirror way : {Mirror::left_right, Mirror::top_bottom, Mirror::half_turn}) {
        const Area image = reflected(area, frame, way);
        if ((mirror == way || mirror == Mirror::four_ways) &&
            std::ranges::find(images, image) == images.end()) {
            images.push_back(image);
        }
    }
    return images;
}

} // namespace ib::editor
