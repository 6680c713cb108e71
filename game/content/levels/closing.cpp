#include "content/levels/closing.hpp"

namespace ib {
namespace {

/// From 0, just inside the outer wall. The rings keep the arena's shape, so they meet at its middle.
int ring_of(Tile tile, const TileMap<TerrainId>& map, int rings) {
    const auto along = [&](int place, int size) {
        const int half_tiles_in = 2 * std::min(place, size - 1 - place) - 1;
        return std::clamp(half_tiles_in * rings / std::max(size - 2, 1), 0, rings - 1);
    };
    return std::min(along(tile.x, map.width()), along(tile.y, map.height()));
}

/// Lengthens the patch that ends just left of the tile, or else begins one.
void add_to_row(std::vector<Patch>& patches, TerrainId terrain, Tile tile) {
    if (!patches.empty() && patches.back().tiles.last + Tile{1, 0} == tile) {
        patches.back().tiles.last = tile;
    } else {
        patches.push_back({terrain, {tile, tile}});
    }
}

/// Makes one patch of rows that lie exactly under each other. They are given from the top down.
std::vector<Patch> stacked(const std::vector<Patch>& rows) {
    std::vector<Patch> patches;
    for (const Patch& row : rows) {
        const auto above = std::ranges::find_if(patches, [&](const Patch& patch) {
            return patch.tiles.first.x == row.tiles.first.x &&
                   patch.tiles.last + Tile{0, 1} == row.tiles.last;
        });
        if (above != patches.end()) {
            above->tiles.last = row.tiles.last;
        } else {
            patches.push_back(row);
        }
    }
    return patches;
}

} // namespace

std::vector<Trigger> closing_triggers(const Level& arena, const Rules& rules) {
    const ClosingTuning& tuning = rules.battle.closing;
    if (tuning.rings == 0 || find_named(rules.terrain, tuning.terrain) == nullptr) {
        return {};
    }
    const TerrainId laid = terrain_id(rules, tuning.terrain);
    std::vector<std::vector<Patch>> rings(static_cast<std::size_t>(tuning.rings));
    arena.terrain.for_each_tile([&](Tile tile) {
        if (const TerrainKind& ground = rules.terrain[arena.terrain[tile]];
            !ground.stops_tanks || ground.health > 0 || ground.surface == Surface::gate) {
            add_to_row(rings[static_cast<std::size_t>(ring_of(tile, arena.terrain, tuning.rings))], laid,
                       tile);
        }
    });
    std::vector<Trigger> triggers;
    Ticks due = std::max(to_ticks(tuning.after), 1);
    for (const std::vector<Patch>& ring : rings) {
        if (!ring.empty()) {
            const Ticks warning = std::min(to_ticks(tuning.warning), std::max(due - 1, 0));
            triggers.push_back({.when = {when::After{due - warning, Cue::start}},
                                .actions = {then::Lay{stacked(ring), warning}}});
            due += to_ticks(tuning.every);
        }
    }
    return triggers;
}

} // namespace ib
