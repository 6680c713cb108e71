#include "rules/sim/battle/groundworks.hpp"

#include "rules/sim/tanks/elbow_room.hpp"

namespace ib::sim {
namespace {

using Layings = std::vector<Terrain::Laying>;

TileBlock footprint_of(const Tank& tank) {
    return tiles_under(tile_at(tank.position, tank.kind->size()), tank.kind->size());
}

Layings layings_of(const World& world, const Wave& wave) {
    std::map<Tile, TerrainId> topmost;
    for (const Patch& patch : wave.terrain) {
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

} // namespace

void begin_groundwork(World& world, std::size_t wave) {
    if (!world.level.waves[wave].terrain.empty()) {
        world.progress.groundworks.push_back({wave, to_ticks(world.rules.battle.arrival_time)});
    }
}

void finish_groundworks(World& world) {
    std::vector<Groundwork>& groundworks = world.progress.groundworks;
    for (Groundwork& groundwork : groundworks) {
        if (!count_down(groundwork.wait)) {
            continue;
        }
        const Wave& wave = world.level.waves[groundwork.wave];
        world.terrain.lay(layings_of(world, wave));
        dig_out(world);
        for (const auto& [terrain, tiles] : wave.terrain) {
            world.post({.kind = EventKind::terrain_laid,
                        .at = mix(centre_of(tiles.first), centre_of(tiles.last), 0.5F),
                        .name = std::string(name_of(world.rules.terrain[terrain].surface)),
                        .size = static_cast<float>(tiles.count())});
        }
    }
    std::erase_if(groundworks, [](const Groundwork& groundwork) { return groundwork.wait == 0; });
}

} // namespace ib::sim
