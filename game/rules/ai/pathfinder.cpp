#include "rules/ai/pathfinder.hpp"

namespace ib::ai {
namespace {

/// Chasers look again long before they have driven this many tiles.
constexpr std::size_t chase_horizon = 20;

bool is_fixture(const sim::Tank& tank) {
    return tank.kind->speed <= 0 && !tank.is_part() && !tank.is_player;
}

/// Built in one go, since raising walls one by one would relabel the map for each.
nav::Grid grid_with_fixtures(const sim::World& world) {
    const nav::Grid& ground = world.terrain.routes();
    if (std::ranges::none_of(world.tanks, is_fixture)) {
        return ground;
    }
    TileMap<std::uint8_t> costs(ground.width(), ground.height());
    costs.for_each_tile([&](Tile tile) { costs[tile] = static_cast<std::uint8_t>(ground.cost(tile)); });
    for (const sim::Tank& tank : world.tanks) {
        const int size = tank.kind->size();
        for (const Tile tile : tiles_under(tile_at(tank.position, size), size)) {
            if (is_fixture(tank) && costs.contains(tile)) {
                costs[tile] = 0;
            }
        }
    }
    return nav::Grid(std::move(costs), ground.drifts());
}

} // namespace

Pathfinder::Pathfinder(const sim::World& world) : grid_(grid_with_fixtures(world)) {}

void Pathfinder::update(const sim::World& world) {
    budget_ = world.rules.minds.search_budget;

    std::vector<nav::Grid::Change> changes;
    for (; changes_seen_ < world.terrain.changes().size(); ++changes_seen_) {
        const Tile tile = world.terrain.changes()[changes_seen_].tile;
        changes.push_back({tile, static_cast<std::uint8_t>(world.terrain.routes().cost(tile)),
                           world.terrain.routes().drift(tile)});
    }
    grid_.set_costs(changes);
    std::erase_if(fixtures_, [&](const Fixture& fixture) {
        const sim::Tank* tank = world.living_tank(fixture.id);
        const sim::Tank* target = world.living_tank(fixture.target);
        const bool plugs = target != nullptr && distance(target->position, fixture.target_at) < 1;
        const bool gone = tank == nullptr || !(is_fixture(*tank) || plugs);
        if (gone) {
            stand(world, fixture, false);
        }
        return gone;
    });
    // Each search is as large as the map, and an ally's quarries come and go.
    std::erase_if(chases_,
                  [&](const auto& chase) { return find_by_id(world.tanks, chase.first) == nullptr; });
    for (auto tank = world.tanks.rbegin(); tank != world.tanks.rend() && tank->id > newest_seen_; ++tank) {
        if (is_fixture(*tank)) {
            fixtures_.push_back({tank->id, tank->kind, tile_at(tank->position, tank->kind->size())});
            stand(world, fixtures_.back(), true);
        }
    }
    newest_seen_ = world.last_id;
}

void Pathfinder::wall_off(const sim::World& world, const sim::Tank& plug, const sim::Tank& target) {
    fixtures_.push_back(
        {plug.id, plug.kind, tile_at(plug.position, plug.kind->size()), target.id, target.position});
    stand(world, fixtures_.back(), true);
}

void Pathfinder::overlay(const sim::World& world, std::map<Tile, std::uint8_t> costs) {
    std::map<Tile, std::uint8_t> wanted;
    for (const auto& [tile, cost] : overlay_) {
        wanted[tile] = static_cast<std::uint8_t>(world.terrain.routes().cost(tile));
    }
    for (const auto& [tile, cost] : costs) {
        const auto ground = static_cast<std::uint8_t>(world.terrain.routes().cost(tile));
        wanted[tile] = ground == 0 || cost == 0 ? 0 : std::max(ground, cost);
    }
    for (const Fixture& fixture : fixtures_) {
        for (const Tile tile : tiles_under(fixture.corner, fixture.kind->size())) {
            wanted.erase(tile);
        }
    }
    std::vector<nav::Grid::Change> changes;
    changes.reserve(wanted.size());
    for (const auto& [tile, cost] : wanted) {
        changes.push_back({tile, cost});
    }
    grid_.set_costs(changes);
    overlay_ = std::move(costs);
}

void Pathfinder::stand(const sim::World& world, const Fixture& fixture, bool present) {
    for (const Tile tile : tiles_under(fixture.corner, fixture.kind->size())) {
        grid_.set_cost(tile, static_cast<std::uint8_t>(present ? 0 : world.terrain.routes().cost(tile)));
    }
}

std::span<const Tile> Pathfinder::path(Tile from, Tile to, int size) {
    nav::find_path(search_, grid_, size, from, to, path_);
    budget_ -= search_.expanded();
    return path_;
}

std::span<const Tile> Pathfinder::path_to(const sim::World& world, const sim::Tank& target, Tile from,
                                          int size) {
    Chase& chase = chases_[target.id][size - 1];
    if (!chase.origin || chase.revision != grid_.revision() ||
        world.tick - chase.begun >= to_ticks(world.rules.minds.path_interval)) {
        const auto origin = grid_.nearest_fit(target.position, size, target.kind->size());
        if (origin && (origin != chase.origin || chase.revision != grid_.revision())) {
            chase.search.begin(grid_, size, *origin);
            chase.begun = world.tick;
            chase.revision = grid_.revision();
        }
        chase.origin = origin;
    }
    if (!chase.origin || !chase.search.reach(from)) {
        return {};
    }
    nav::trace_path(chase.search, from, chase_horizon, path_);
    return path_;
}

} // namespace ib::ai
