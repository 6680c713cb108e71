#include "content/levels/level_tiles.hpp"

#include "base/core/text.hpp"

#include <fmt/core.h>

namespace ib {

std::optional<Tile> LevelTiles::one(DataTable& table, std::string_view key, int size) {
    const DataValue* pair = table.take(key);
    if (!table.require(key)) {
        all_good_ = false;
        return std::nullopt;
    }
    const auto tile = read(*pair, key, size, table.source());
    if (tile) {
        named_[{tile->x, tile->y}] = pair->place;
    }
    return tile;
}

std::vector<Tile> LevelTiles::list(DataTable& table, std::string_view key) {
    std::vector<Tile> tiles;
    const DataValue* pairs = table.take(key);
    if (pairs == nullptr) {
        return tiles;
    }
    if (pairs->type != DataValue::Type::list ||
        (!pairs->items.empty() && pairs->items[0].type != DataValue::Type::list)) {
        table.error(key, in_quotes(key) + " must be a list of tiles, such as [[3, 2], [8, 2]]");
        all_good_ = false;
        return tiles;
    }
    for (const DataValue& pair : pairs->items) {
        if (const auto tile = read(pair, key, 1, table.source())) {
            tiles.push_back(*tile);
        }
    }
    return tiles;
}

bool LevelTiles::check_fit(Tile tile, int size, Place place, Source& source) {
    if (!map_.is_rectangle()) {
        all_good_ = false;
        return false;
    }
    if (tile.x < 0 || tile.y < 0 || tile.x >= map_.width() || tile.y >= map_.height()) {
        source.error(
            place,
            fmt::format("this tile is outside the map; columns run from 0 to {}, and rows from 0 to {}",
                        map_.width() - 1, map_.height() - 1));
        all_good_ = false;
        return false;
    }
    if (tile.x + size > map_.width() || tile.y + size > map_.height()) {
        source.error(
            place,
            fmt::format("this tank covers {0} by {0} tiles, and reaches outside the map; move it up or left",
                        size));
        all_good_ = false;
        return false;
    }
    return true;
}

Place LevelTiles::place_of(Tile tile) const {
    const auto found = named_.find({tile.x, tile.y});
    return found != named_.end() ? found->second : map_.place_of(tile);
}

std::optional<Tile> LevelTiles::read(const DataValue& pair, std::string_view key, int size, Source& source) {
    const auto is_whole = [](const DataValue& value) {
        return value.type == DataValue::Type::number && value.number == std::floor(value.number);
    };
    if (pair.type != DataValue::Type::list || pair.items.size() != 2 || !is_whole(pair.items[0]) ||
        !is_whole(pair.items[1])) {
        source.error(pair.place, "a tile in " + in_quotes(key) + " must be two whole numbers, [column, row]");
        all_good_ = false;
        return std::nullopt;
    }
    const auto coordinate = [&](std::size_t index) {
        return static_cast<int>(std::clamp<double>(pair.items[index].number, -1, longest_map_side));
    };
    const Tile tile{coordinate(0), coordinate(1)};
    return check_fit(tile, size, pair.place, source) ? std::optional(tile) : std::nullopt;
}

} // namespace ib
