#pragma once

#include "base/core/names.hpp"
#include "base/core/tile.hpp"

#include <array>
#include <cstdint>
#include <vector>

// Terrain that pushes, as both the rules and the picture know it.

namespace ib {

/// An index into `Rules::terrain`, and into `Scene::kinds`.
using TerrainId = std::uint8_t;

/// Clockwise.
enum class Way : std::uint8_t { right, down, left, up };
constexpr auto names_of(Way /*tag*/) {
    return name_list("right", "down", "left", "up");
}

constexpr Tile step_of(Way way) {
    return std::array<Tile, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}[static_cast<std::size_t>(way)];
}

/// Speeds are tiles a second.
struct Flow {
    Way towards = Way::right;
    float carry = 0;    ///< of the ground itself, which takes along whatever stands on it
    float wind = 0;     ///< of the air, which takes missiles along
    int wind_reach = 0; ///< how many tiles beyond its own it blows over, unless a wall is nearer

    constexpr Vec2 carried() const { return corner_of(step_of(towards)) * carry; }

    friend bool operator==(const Flow&, const Flow&) = default;
};

/// The velocity of the air over each tile, where winds that meet add up. It has no tiles if nothing blows.
/// A `Kind` has a `flow`, and says whether it `stops_shots`.
template <class Kind>
TileMap<Vec2> winds_over(const TileMap<TerrainId>& tiles, const std::vector<Kind>& kinds) {
    TileMap<Vec2> winds;
    tiles.for_each_tile([&](Tile source) {
        const Flow& flow = kinds[tiles[source]].flow;
        if (flow.wind == 0) {
            return;
        }
        if (winds.width() == 0) {
            winds = TileMap<Vec2>(tiles.width(), tiles.height());
        }
        const Tile step = step_of(flow.towards);
        Tile tile = source;
        for (int left = flow.wind_reach; left >= 0 && tiles.contains(tile); --left, tile = tile + step) {
            if (!kinds[tiles[tile]].stops_shots) {
                winds[tile] += corner_of(step) * flow.wind;
            } else if (tile != source) {
                break;
            }
        }
    });
    return winds;
}

} // namespace ib
