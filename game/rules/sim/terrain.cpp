#include "rules/sim/terrain.hpp"

#include <array>
#include <utility>

namespace ib::sim {
namespace {

constexpr std::array<Tile, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

std::uint8_t route_cost(const TerrainKind& kind) {
    return kind.stops_tanks || kind.hurts() ? 0 : static_cast<std::uint8_t>(kind.path_cost);
}

nav::Drift route_drift(const TerrainKind& kind) {
    return static_cast<nav::Drift>(kind.flow.carry > 0 ? 1 + 2 * static_cast<int>(kind.flow.towards) : 0);
}

nav::Grid routes_over(const std::vector<TerrainKind>& kinds, const TileMap<TerrainId>& tiles) {
    TileMap<std::uint8_t> costs(tiles.width(), tiles.height());
    TileMap<nav::Drift> drifts = costs;
    tiles.for_each_tile([&](Tile tile) {
        costs[tile] = route_cost(kinds[tiles[tile]]);
        drifts[tile] = route_drift(kinds[tiles[tile]]);
    });
    return nav::Grid(std::move(costs), drifts);
}

bool is_lively(const TerrainKind& kind) {
    return kind.flow.carry > 0 || kind.hurts();
}

} // namespace

Terrain::Terrain(const Rules& rules, TileMap<TerrainId> tiles)
    : kinds_(rules.terrain), floor_(terrain_id(rules, "floor")), steel_(terrain_id(rules, "steel")),
      gate_(terrain_id(rules, "gate")), tiles_(std::move(tiles)), routes_(routes_over(kinds_, tiles_)),
      winds_(winds_over(tiles_, kinds_)) {
    tiles_.for_each_tile([&](Tile tile) { lively_ = lively_ || is_lively(at(tile)); });
}

Terrain::Terrain(const Rules& rules, TileMap<TerrainId> tiles, Physics& physics, Walls::Bodies bodies)
    : Terrain(rules, std::move(tiles)) {
    walls_.emplace(physics, width(), height(), bodies);
    build_fixed_walls();
    tiles_.for_each_tile([&](Tile tile) { build_openable_wall(tile); });
}

Vec2 Terrain::carry_at(Vec2 point) const {
    const Tile tile = tile_at(point);
    const Flow& flow = at(tile).flow;
    if (flow.carry == 0) {
        return {};
    }
    const Vec2 across = perpendicular(corner_of(step_of(flow.towards)));
    const float off_middle = dot(point - centre_of(tile), across);
    const Vec2 outwards = off_middle < 0 ? -across : across;
    const Vec2 fed = under(centre_of(tile) + outwards).flow.carried();
    return dot(fed, outwards) < 0 ? mix(flow.carried(), fed, 2 * std::abs(off_middle)) : flow.carried();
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
    changes_.push_back(
        {tile, kind.surface, static_cast<float>(taken) / static_cast<float>(kind.health), tiles_[tile]});
    return false;
}

void Terrain::open(Tile tile) {
    if (can_open(tile)) {
        lay(std::array{Laying{tile, floor_}});
    }
}

void Terrain::lay(std::span<const Laying> layings) {
    std::vector<nav::Grid::Change> costs;
    bool windy = winds_.width() > 0;
    for (const auto& [tile, terrain] : layings) {
        if (kinds_[terrain].lasts > 0 && at(tile).stops_tanks && !covered_.contains(tile)) {
            continue;
        }
        note_lifetime(tile, terrain);
        const bool was_worn = damage_taken_.erase(key_of(tile)) > 0;
        if (std::exchange(tiles_[tile], terrain) == terrain && !was_worn) {
            continue;
        }
        const TerrainKind& kind = kinds_[terrain];
        costs.push_back({tile, route_cost(kind), route_drift(kind)});
        changes_.push_back({tile, kind.surface, 0, terrain});
        lively_ = lively_ || is_lively(kind);
        windy = windy || kind.flow.wind > 0;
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
    if (windy && !costs.empty()) {
        winds_ = winds_over(tiles_, kinds_);
    }
}

void Terrain::note_lifetime(Tile tile, TerrainId laid) {
    if (const Seconds lasts = kinds_[laid].lasts; lasts > 0 && kinds_[tiles_[tile]].lasts == 0) {
        covered_[tile] = {tiles_[tile], to_ticks(lasts)};
    } else if (lasts == 0) {
        covered_.erase(tile);
    }
}

void Terrain::lift_expired() {
    std::vector<Laying> bared;
    for (auto& [tile, covered] : covered_) {
        if (count_down(covered.wait)) {
            bared.push_back({tile, covered.terrain});
        }
    }
    lay(bared);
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
