#include "rules/survival/spawner.hpp"

#include "rules/sim/battle/spawning.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/survival/seeds.hpp"

namespace ib::survival {
namespace {

/// Tiles between the hulls of tanks that land together.
constexpr float landing_gap = 0.7F;

/// No tank, landing, barrel or crate is too near a body of that radius.
bool is_vacant(const sim::World& world, Vec2 centre, float radius) {
    const auto crowds = [&](Vec2 other, float other_radius) {
        return distance(centre, other) < radius + other_radius;
    };
    const auto tank_crowds = [&](const sim::Tank& tank) {
        return crowds(tank.position, tank.radius() + landing_gap);
    };
    const auto arrival_crowds = [&](const sim::Arrival& arrival) {
        return crowds(sim::start_of(*arrival.placement), arrival.placement->kind->radius + landing_gap);
    };
    const auto prop_crowds = [&](const sim::Prop& prop) {
        return prop.wreck_of.empty() && crowds(prop.position, prop.kind->radius);
    };
    return std::ranges::none_of(world.tanks, tank_crowds) &&
           std::ranges::none_of(world.progress.arrivals, arrival_crowds) &&
           std::ranges::none_of(world.props, prop_crowds);
}

/// Where that tank could be set down in plain view, at least `clearance` from the players.
std::vector<Tile> free_tiles(const sim::World& world, const TankKind& kind, float clearance) {
    const int size = kind.size();
    // By the arena as it began: fallen bricks can leave nooks that a wide hull fits but could not leave.
    const auto is_open = [&](Tile tile) {
        for (const Tile under : tiles_under(tile, size)) {
            const TerrainKind& ground = world.rules.terrain[world.level.terrain[under]];
            if (ground.stops_tanks || (ground.conceals && size == 1)) {
                return false;
            }
        }
        return true;
    };
    std::vector<Tile> tiles;
    world.level.terrain.for_each_tile([&](Tile tile) {
        const Vec2 centre = centre_of(tile, size);
        if (world.terrain.routes().fits(tile, size) &&
            distance(centre, world.nearest_player(centre).position) >= clearance && is_open(tile) &&
            is_vacant(world, centre, kind.radius)) {
            tiles.push_back(tile);
        }
    });
    return tiles;
}

/// Keeps those with the fewest walls round them, where a boss's parts can be shot from every side.
void keep_most_open(const sim::World& world, int size, std::vector<Tile>& tiles) {
    constexpr int margin = 2;
    const auto walls_round = [&](Tile tile) {
        int walls = 0;
        for (const Tile near : tiles_under(tile - Tile{margin, margin}, size + 2 * margin)) {
            walls += world.terrain.at(near).stops_tanks ? 1 : 0;
        }
        return walls;
    };
    const int fewest = walls_round(std::ranges::min(tiles, {}, walls_round));
    std::erase_if(tiles, [&](Tile tile) { return walls_round(tile) > fewest; });
}

bool is_in_use(const sim::World& world, const EnemyPlacement& placement) {
    const auto refers = [&](const auto& holder) { return holder.placement == &placement; };
    return std::ranges::any_of(world.tanks, refers) || std::ranges::any_of(world.progress.arrivals, refers);
}

bool is_lasting_wreck(const sim::Prop& prop) {
    return !prop.wreck_of.empty() && !prop.fuse;
}

} // namespace

void Spawner::land(sim::World& world, const std::vector<std::string>& kinds) {
    std::optional<Vec2> rally;
    for (const std::string& name : kinds) {
        const TankKind& kind = *find_named(world.rules.enemies, name);
        std::vector<Tile> tiles = free_tiles(world, kind, plan_.landing_distance);
        if (tiles.empty()) {
            tiles = free_tiles(world, kind, plan_.landing_distance / 2);
        }
        if (tiles.empty()) {
            continue;
        }
        if (kind.boss) {
            keep_most_open(world, kind.size(), tiles);
        }
        const auto from_rally = [&](Tile tile) { return distance(centre_of(tile, kind.size()), *rally); };
        const Tile at = rally ? *std::ranges::min_element(tiles, {}, from_rally) : pick(random_, tiles);
        rally = rally.value_or(centre_of(at, kind.size()));
        // Unowned: the rules outlive the tank, and the rounds that it leaves behind.
        const std::shared_ptr<const TankKind> unowned(std::shared_ptr<void>(), &kind);
        sim::call_in(world,
                     placements_.emplace_back(EnemyPlacement{.kind = unowned, .at = at, .alert = true}));
    }
}

void Spawner::drop(sim::World& world, std::string_view pickup) {
    const std::vector<Tile> tiles = free_tiles(world, world.level.player, plan_.landing_distance / 2);
    if (!tiles.empty()) {
        sim::spawn_pickup(world, pickup, centre_of(pick(random_, tiles), world.level.player.size()));
    }
}

void Spawner::restock(sim::World& world) {
    for (const Placement& place : world.level.props) {
        const PropKind* kind = find_named(world.rules.props, place.kind);
        const bool short_of_it = std::ranges::count(world.props, kind, &sim::Prop::kind) <
                                 std::ranges::count(world.level.props, place.kind, &Placement::kind);
        if (short_of_it && is_vacant(world, centre_of(place.at), kind->radius)) {
            sim::spawn_prop(world, place.kind, centre_of(place.at));
        }
    }
}

void Spawner::tend(sim::World& world) {
    for (sim::Arrival& arrival : world.progress.arrivals) {
        const Vec2 landing = sim::start_of(*arrival.placement);
        const sim::Tank& player = world.nearest_player(landing);
        if (distance(landing, player.position) <
            arrival.placement->kind->radius + player.radius() + landing_gap) {
            arrival.wait = std::max(arrival.wait, 2);
        }
    }
    placements_.remove_if([&](const EnemyPlacement& placement) { return !is_in_use(world, placement); });

    // Both lists have their oldest first.
    if (std::ranges::count_if(world.props, is_lasting_wreck) > plan_.most_wrecks) {
        sim::break_prop(*std::ranges::find_if(world.props, is_lasting_wreck));
    }
    if (std::ssize(world.pickups) > plan_.most_pickups) {
        world.pickups.front().spent = true;
    }
}

} // namespace ib::survival
