#include "rules/sim/battle/groundworks.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/tanks/elbow_room.hpp"

namespace ib::sim {
namespace {

using Layings = std::vector<Terrain::Laying>;

TileBlock footprint_of(const Tank& tank) {
    return tiles_under(tile_at(tank.position, tank.kind->size()), tank.kind->size());
}

Layings layings_of(const World& world, const then::Lay& lay) {
    std::map<Tile, TerrainId> topmost;
    for (const Patch& patch : lay.patches) {
        for (const Tile tile : patch.tiles) {
            topmost[tile] = patch.terrain;
        }
    }
    for (const Tank& tank : world.tanks) {
        if (!tank.mobile() && !tank.is_part()) {
            for (const Tile tile : footprint_of(tank)) {
                topmost.erase(tile);
            }
        }
    }
    Layings layings;
    layings.reserve(topmost.size());
    for (const auto& [tile, terrain] : topmost) {
        layings.push_back({tile, terrain});
    }
    return layings;
}

void dig_out(World& world) {
    const int anywhere = std::max(world.terrain.width(), world.terrain.height());
    const auto is_buried = [&](const auto& thing) { return world.terrain.under(thing.position).stops_tanks; };
    for (Tank& tank : world.tanks) {
        if (tank.alive() && tank.mobile() && !free_if_wedged(world, tank, anywhere)) {
            Layings island; // the map has no other ground that it fits on
            for (const Tile tile : footprint_of(tank)) {
                island.push_back({tile, terrain_id(world.rules, "floor")});
            }
            world.terrain.lay(island);
        }
    }
    for (Pickup& pickup : world.pickups) {
        if (const auto ground = is_buried(pickup)
                                    ? world.terrain.routes().nearest_fit(pickup.position, 1, anywhere)
                                    : std::nullopt) {
            pickup.position = centre_of(*ground);
        }
    }
    std::erase_if(world.props, is_buried);
    std::erase_if(world.mines, is_buried);
}

void lay_down(World& world, const then::Lay& lay) {
    world.terrain.lay(layings_of(world, lay));
    dig_out(world);
    for (const auto& [terrain, tiles] : lay.patches) {
        world.post({.kind = EventKind::terrain_laid,
                    .at = tiles.middle(),
                    .name = std::string(name_of(world.rules.terrain[terrain].surface)),
                    .size = static_cast<float>(tiles.count())});
    }
}

bool overlap(const then::Lay& one, const then::Lay& other) {
    return std::ranges::any_of(one.patches, [&](const Patch& patch) {
        return std::ranges::any_of(other.patches,
                                   [&](const Patch& next) { return patch.tiles.overlaps(next.tiles); });
    });
}

/// The ways that players have, or have had, but for those that `doors` have just shut.
nav::Grid ways_without(const World& world, const std::vector<const then::Lay*>& doors) {
    const auto is_shut = [&](Tile tile) {
        return world.terrain.at(tile).stops_tanks && world.terrain.at(tile).health == 0;
    };
    TileMap<std::uint8_t> open(world.terrain.width(), world.terrain.height());
    open.for_each_tile([&](Tile tile) {
        open[tile] = !is_shut(tile) || !world.rules.terrain[world.level.terrain[tile]].stops_tanks ? 1 : 0;
    });
    for (const then::Lay* door : doors) {
        for (const Tile tile : door->patches.front().tiles) {
            open[tile] = is_shut(tile) ? 0 : 1;
        }
    }
    return nav::Grid(std::move(open));
}

/// A player whom the doors have left on the side of the start, cut off from their room, is put inside it.
void bring_in_stragglers(World& world, const std::vector<const then::Lay*>& doors) {
    const nav::Grid ways = ways_without(world, doors);
    for (Tank& player : world.players()) {
        for (const then::Lay* door : doors) {
            const Tile here = tile_at(player.position);
            bool cut_off = player.alive() && ways.connected(here, world.level.start);
            Lowest<std::optional<Tile>> inside;
            for (const Tile tile : *door->shuts_in) {
                cut_off = cut_off && !ways.connected(here, tile);
                if (world.terrain.routes().fits(tile, player.kind->size())) {
                    inside.offer(tile, distance(player.position, centre_of(tile)));
                }
            }
            if (cut_off && inside.thing) {
                set_down(world, player, *inside.thing);
            }
        }
    }
}

} // namespace

void begin_groundwork(World& world, const then::Lay& lay) {
    // It waits for any that is under way on the same ground, so a door that is told to open ends open.
    Ticks wait = lay.warning;
    for (const Groundwork& earlier : world.progress.groundworks) {
        wait = earlier.wait > wait && overlap(*earlier.lay, lay) ? earlier.wait : wait;
    }
    if (wait == 0) {
        lay_down(world, lay);
    } else {
        world.progress.groundworks.push_back({&lay, wait, wait});
    }
}

void finish_groundworks(World& world) {
    std::vector<Groundwork>& groundworks = world.progress.groundworks;
    std::vector<const then::Lay*> doors;
    for (Groundwork& groundwork : groundworks) {
        if (count_down(groundwork.wait)) {
            lay_down(world, *groundwork.lay);
            if (groundwork.lay->shuts_in) {
                doors.push_back(groundwork.lay);
            }
        }
    }
    std::erase_if(groundworks, [](const Groundwork& groundwork) { return groundwork.wait == 0; });
    if (!doors.empty()) {
        bring_in_stragglers(world, doors);
    }
}

} // namespace ib::sim
