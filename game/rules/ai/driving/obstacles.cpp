#include "rules/ai/driving/obstacles.hpp"

#include <algorithm>

namespace ib::ai {
namespace {

/// Tiles a second, below which a tank is parked.
constexpr float parked_speed = 0.2F;
/// Tiles beyond a body, within which a tile's centre leaves no room to pass it.
constexpr float brushing = 0.4F;
/// Tiles that a tank needs to stop in.
constexpr float stopping_room = 0.3F;

using Overlay = std::map<Tile, std::uint8_t>;

void add_body(Overlay& costs, Vec2 centre, float radius) {
    for (const Tile tile : tiles_near(centre, radius + brushing)) {
        if (distance(centre_of(tile), centre) < radius + brushing) {
            costs.try_emplace(tile, nav::highest_cost);
        }
    }
}

void add_mine(Overlay& costs, const sim::Mine& mine) {
    const float reach = mine.origin.weapon->radius;
    for (const Tile tile : tiles_near(mine.position, reach)) {
        if (distance(nearest_in(tile, mine.position), mine.position) <= reach) {
            costs[tile] = 0;
        }
    }
}

} // namespace

void Obstacles::survey(const sim::World& world, Pathfinder& paths) {
    Overlay costs;
    std::erase_if(known_mines_, [&](Id id) { return find_by_id(world.mines, id) == nullptr; });
    for (const sim::Mine& mine : world.mines) {
        const auto sees_it = [&](const sim::Tank& tank) {
            return tank.is_ally() && distance(tank.position, mine.position) < world.rules.minds.mine_sight;
        };
        if (mine.origin.team != Team::friendly &&
            (known_mines_.contains(mine.id) || std::ranges::any_of(world.tanks, sees_it))) {
            known_mines_.insert(mine.id);
            add_mine(costs, mine);
        }
    }
    for (const sim::Tank& tank : world.tanks) {
        if (!tank.is_ally() && tank.alive() && length(tank.velocity) < parked_speed) {
            add_body(costs, tank.position, tank.radius());
        }
    }
    for (const sim::Prop& prop : world.props) {
        add_body(costs, prop.position, prop.kind->radius);
    }
    paths.overlay(world, std::move(costs));
}

bool nears_mine(const sim::World& world, const sim::Tank& tank, Vec2 way) {
    const Vec2 ahead = tank.position + normalized(way) * stopping_room;
    return std::ranges::any_of(world.mines, [&](const sim::Mine& mine) {
        const float range = distance(ahead, mine.position);
        return mine.origin.team != tank.team && range < distance(tank.position, mine.position) &&
               range < tank.radius() + mine.origin.weapon->radius;
    });
}

} // namespace ib::ai
