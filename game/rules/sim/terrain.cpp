#include "rules/sim/terrain.hpp"

#include <array>
#include <utility>

namespace ib::sim {
namespace {

constexpr std::array<Tile, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

std::uint8_t route_cost(const TerrainKind& kind) {
    return kind.stops_tanks ? 0 : static_cast<std::uint8_t>(kind.path_cost);
}

TileMap<std::uint8_t> route_costs(const std::vector<TerrainKind>& kinds, const TileMap<TerrainId>& tiles) {
    TileMap<std::uint8_t> costs(tiles.width(), tiles.height());
    tiles.for_each_tile([&](Tile tile) { costs[tile] = route_cost(kinds[tiles[tile]]); });
    return costs;
}

} // namespace

Terrain::Terrain(const Rules& rules, TileMap<TerrainId> tiles)
    : kinds_(rules.terrain), floor_(terrain_id(rules, "floor")), steel_(terrain_id(rules, "steel")),
      gate_(terrain_id(rules, "gate")), tiles_(std::move(tiles)), routes_(route_costs(kinds_, tiles_)) {}

Terrain::Terrain(const Rules& rules, TileMap<TerrainId> tiles, Physics& physics, Walls::Bodies bodies)
    : Terrain(rules, std::move(tiles)) {
    walls_.emplace(physics, width(), height(), bodies);
    build_fixed_walls();
    tiles_.for_each_tile([&](Tile tile) { build_openable_wall(tile); });
}

std::optional<WallHit> Terrain::cast(Vec2 from, Vec2 to) const {
    return cast_ray(from, to, [&](Tile tile) { return at(tile).stops_shots; });
}

bool Terrain::damage(Tile tile, int amount) {
    const TerrainKind& kind = at(tile);
    if (kind.health == 0 || amount == 0 || !tiles_.contains(tile)) {
        return false;
    }
    const int taken = damage_taken_[key_of(tile)] += amount;
    if (taken >= kind.health) {
        open(tile);
        return true;
    }
    changes_.push_back({tile, kind.surface, static_cast<float>(taken) / static_cast<float>(kind.health)});
    return false;
}

void Terrain::open(Tile tile) {
    if (can_open(tile)) {
        lay(std::array{Laying{tile, floor_}});
    }
}

void Terrain::lay(std::span<const Laying> layings) {
    std::vector<nav::Grid::Change> costs;
    for (const auto& [tile, terrain] : layings) {
        const bool was_worn = damage_taken_.erase(key_of(tile)) > 0;
        if (std::exchange(tiles_[tile], terrain) == terrain && !was_worn) {
            continue;
        }
        const TerrainKind& kind = kinds_[terrain];
        costs.push_back({tile, route_cost(kind)});
        changes_.push_back({tile, kind.surface});
        if (walls_ && kind.stops_tanks) {
            walls_->add({tile, tile});
        } else if (walls_) {
            walls_->remove(tile);
            for (const Tile side : sides) {
                build_openable_wall(tile + side);
            }
        }
    }
    routes_.set_costs(costs);
}

bool Terrain::can_open(Tile tile) const {
    return tiles_.contains(tile) && (tiles_[tile] == gate_ || at(tile).health > 0);
}

/// Walls that never change are joined into long boxes, to keep Box2D's tree small.
void Terrain::build_fixed_walls() {
    const auto is_fixed = [&](Tile tile) {
        return tiles_.contains(tile) && at(tile).stops_tanks && !can_open(tile);
    };
    tiles_.for_each_tile([&](Tile tile) {
        if (is_fixed(tile) && !is_fixed(tile - Tile{1, 0})) {
            Tile last = tile;
            while (is_fixed(last + Tile{1, 0})) {
                ++last.x;
            }
            walls().add({tile, last});
        }
    });
}

/// A brick gets its body only once a tank could touch it.
void Terrain::build_openable_wall(Tile tile) {
    const bool exposed = std::ranges::any_of(sides, [&](Tile side) { return !at(tile + side).stops_tanks; });
    if (exposed && at(tile).stops_tanks && can_open(tile)) {
        walls().add({tile, tile});
    }
}

} // namespace ib::sim
